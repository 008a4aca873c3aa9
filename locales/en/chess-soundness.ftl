# Why a puzzle is unsound. Each is a clause, to follow a colon. $number counts the player’s moves.

flaw_ends_on_reply = the line does not end on the player's move
flaw_already_won = the player is already well ahead
flaw_recapture = the first move is a bare recapture
flaw_near_duplicate = it is nearly the same as { $id }
flaw_forced = move { $number } is the only legal move
flaw_not_best = move { $number } is not the engine's best
flaw_not_winning = move { $number } does not win
flaw_not_holding = move { $number } does not hold the game
flaw_not_defending = move { $number } wins, so it is no defence
flaw_not_needed = the game is not lost without move { $number }
flaw_not_unique = move { $number } leads the second best by only { NUMBER($lead, minimumFractionDigits: 2) }
flaw_weak_defence = the reply to move { $number } is not the best defence
flaw_gain_unclear = the line ends before the gain is plain to see
flaw_mate_not_forced = the opponent can avoid this mate, or put it off
