## A piece on its square, with no article. It stands for $piece and $other below, which
## can ask for its gender or case with FORM. $square is such as e4, and $side is chess_white or chess_black.

chess_placed =
    { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    } on { $square }

## A hint is two sentences: what there is to play for, and what on the board makes it possible.

chess_clue = { $prize } { $feature }
chess_prize_mate =
    { $side } can mate in { $moves ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $moves }
    }.
chess_prize_promotion = A pawn can decide the game.
chess_prize_piece =
    You can win { $role ->
        [knight] a knight
        [bishop] a bishop
        [rook] a rook
       *[queen] the queen
    }.
chess_prize_material = You can win material.
chess_prize_best_move = One move is clearly best.
chess_prize_hold = One move holds the game.
chess_feature_mate_threat = You are threatened with mate on { $square }.
chess_feature_mate_to_threaten = A threat of mate on { $square } is hard to meet.
chess_feature_attacked = Your { $piece } is under attack.
chess_feature_in_check =
    { $count ->
        [one] You have one way out of check.
       *[other] Compare your { $count } ways out of check.
    }
chess_feature_fork = The { $piece } and the { $other } can be attacked at once.
chess_feature_in_line = The { $piece } and the { $other } stand on one line.
chess_feature_pinned = The { $piece } is pinned to its king.
chess_feature_masked = Your { $piece } is aimed at the { $other }, with one of your own in the way.
chess_feature_overworked = The { $piece } guards { $square }. Make it move.
chess_feature_defender = The { $piece } guards { $square }. What if it were gone?
chess_feature_distant_guard = The { $piece } guards the { $other } along a line that can be cut.
chess_feature_lure = The { $piece } can be drawn to a worse square.
chess_feature_needs_room = Your { $piece } needs room, and one of your own is in the way.
chess_feature_x_ray = Your { $piece } bears on { $square } through an enemy piece.
chess_feature_recapture = Taking back on { $square } can wait.
chess_feature_trapped = The { $piece } is short of safe squares.
chess_feature_loose = The { $piece } has no defender.
chess_feature_target = The { $piece } is less safe than it looks.
chess_feature_runner =
    Your pawn on { $square } is { $steps ->
        [one] one step
       *[other] { $steps } steps
    } from the last rank.
chess_feature_king_shut_in = The king on { $square } has no square to go to.
chess_feature_king_flights = The king on { $square } can go only to { $flights }.
chess_feature_key_square = Look at what can happen on { $square }.
chess_task_defend = Find the only move that holds.

## Why a wrong move fails. It follows the sentence that says what the move costs.

chess_comment_with_reason = { $finding } { $reason }
chess_reason_covers = The { $piece } covers { $square }.
chess_reason_pinned = Your { $piece } is pinned, and cannot take it.
chess_reason_left_its_post = Your { $piece } was guarding { $square }.
chess_reason_opened_line = Your move opened the way to { $square } for the { $piece }.
chess_reason_still_attacked = Your { $piece } was left under attack.
chess_reason_still_threatened = Mate on { $square } was already threatened.
chess_reason_forks = Your { $piece } and { $other } are forked.
chess_reason_king_escapes = The king gets away to { $square }.
chess_reason_blocks_check = The { $piece } blocks the check.
chess_reason_only_trades = The { $piece } takes back, so it is only a trade.
chess_reason_saved = The { $piece } has stepped out of danger.
chess_reason_guards = The { $piece } now guards { $square }.
chess_reason_closes_line = The { $piece } closes the line that you needed.
chess_reason_makes_room = The king can now run to { $square }.
chess_reason_checks_first = The { $piece } checks before you can strike.
chess_reason_unpinned = The { $piece } is no longer pinned.

## A puzzle's title: the first thing that its player would notice, and their material.

chess_caption = { $scene }, { $standing }
chess_scene_facing_mate = Facing mate
chess_scene_in_check = In check
chess_scene_attacked =
    { $role ->
        [knight] Knight attacked
        [bishop] Bishop attacked
        [rook] Rook attacked
       *[queen] Queen attacked
    }
chess_scene_duel =
    { $ours ->
        [knight] Knight
        [bishop] Bishop
        [rook] Rook
       *[queen] Queen
    } against { $theirs ->
        [knight] knight
        [bishop] bishop
        [rook] rook
       *[queen] queen
    }
chess_scene_king_in_the_centre = King in the centre
chess_scene_opposite_wings = Opposite castling
chess_scene_opening = In the opening
chess_scene_heavy_pieces = Heavy pieces
chess_scene_queens_off = Queens off
chess_scene_open_board = Open board
chess_scene_closed_board = Many pawns
chess_standing_level = level material
chess_standing_pawns =
    { $count ->
        [one] a pawn
       *[other] { $count } pawns
    } { $side ->
        [up] up
       *[down] down
    }
chess_standing_points =
    { $count ->
        [one] a point
       *[other] { $count } points
    } { $side ->
        [up] up
       *[down] down
    }
chess_standing_exchange =
    the exchange { $side ->
        [up] up
       *[down] down
    }
chess_standing_piece =
    a piece { $side ->
        [up] up
       *[down] down
    }
chess_standing_rook =
    a rook { $side ->
        [up] up
       *[down] down
    }
chess_standing_queen =
    a queen { $side ->
        [up] up
       *[down] down
    }
