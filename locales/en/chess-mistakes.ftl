mistakes_of = Mistakes of { $name }
mistakes_description = The positions in which a game went wrong. Find a better move in each.
mistakes_found =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    } from { $games ->
        [one] { $games } game
       *[other] { $games } games
    }

## Why a file is refused. Each is a clause, to follow a colon.

mistakes_not_games = it holds no games in PGN
mistakes_too_large = it is past the limit of { $megabytes } MB or { $games } games, so export fewer at a time

## What became of a file’s games.

mistakes_added =
    { $count ->
        [0] No new games.
        [one] { $count } new game.
       *[other] { $count } new games.
    }
mistakes_known =
    { $count ->
        [one] { $count } game was here already.
       *[other] { $count } games were here already.
    }
mistakes_variants =
    { $count ->
        [one] { $count } game of Chess960 or another variant was skipped.
       *[other] { $count } games of Chess960 and other variants were skipped.
    }
mistakes_others =
    { $count ->
        [one] { $count } game is between other players.
       *[other] { $count } games are between other players.
    }
mistakes_skipped =
    { $count ->
        [one] { $count } game could not be played through.
       *[other] { $count } games could not be played through.
    }
mistakes_left_out =
    { $count ->
        [one] There is no room for the oldest game yet: add the file again when these are done.
       *[other] There is no room for the oldest { $count } games yet: add the file again when these are done.
    }

## On the board.

mistakes_task = You played { $san } here. Find a better move.
mistakes_show_punishment = See what went wrong
mistakes_in_the_game = Your game: { $san }?
mistakes_punished = It allows { $moves }.
mistakes_drew = It ended the game in a draw.
mistakes_fact_opponent = Opponent
mistakes_fact_date = Played
