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
mistakes_all_solved = You have solved every mistake that has been found in your games so far.
mistakes_fact_opponent = Opponent
mistakes_fact_date = Played

## The page.

mistakes_title = My mistakes
mistakes_link = Puzzles from your games
mistakes_introduction = Add your games, and each position in which you went wrong becomes a puzzle. They are examined on this device, and never leave it.
mistakes_add_games = Add games
mistakes_choose_file = Choose files of games, or drop them here
mistakes_formats = PGN, with or without evaluations
mistakes_paste = Or paste your games
mistakes_add_pasted = Add pasted games
mistakes_exports = Where to find your games
mistakes_export_lichess = On your profile, choose Export games. Include Evaluation, and analysed games are done sooner.
mistakes_export_chess_com = In your game archive, tick the games and press the download button.
mistakes_export_chessbase = Select the games in a list, and choose Output, Selection to text file, PGN.
mistakes_reading = Reading the games…
mistakes_refused = Nothing was added: { $cause }.
mistakes_file_holds =
    { $count ->
        [one] There is { $count } game.
       *[other] There are { $count } games.
    }
mistakes_player = You are
mistakes_choose_name = Choose your name
mistakes_name_and_games =
    { $count ->
        [one] { $name } ({ $count } game)
       *[other] { $name } ({ $count } games)
    }
mistakes_your_side = You played
mistakes_side_and_name = { $side } ({ $name })
mistakes_will_download = This downloads the chess engine, { $size }, which then works offline.
mistakes_find = Find my mistakes
mistakes_problems = Skipped games
mistakes_add_more = Add more games
mistakes_your_games = Your games
mistakes_stat_puzzles = Puzzles
mistakes_stat_examined = Games examined
mistakes_stat_waiting = Games waiting
mistakes_all_examined = Every game has been examined.
mistakes_paused = Paused.
mistakes_needs_engine = Waiting for the chess engine.
mistakes_left_moments = Less than a minute left. You can play meanwhile.
mistakes_left_minutes =
    { $count ->
        [one] About { $count } minute left. You can play meanwhile.
       *[other] About { $count } minutes left. You can play meanwhile.
    }
mistakes_left_hours =
    { $count ->
        [one] About { $count } hour left. You can play meanwhile.
       *[other] About { $count } hours left. You can play meanwhile.
    }
mistakes_solve = Solve
mistakes_pause = Pause
mistakes_resume = Resume
mistakes_drop = Remove the waiting games
mistakes_drop_message = The games that have not been examined are removed. Your puzzles stay, and you can add the file again.
mistakes_drop_action = Remove
mistakes_too_many = This collection has reached its limit of { $limit } puzzles. To go on, export it from the library and delete it there.
mistakes_costs = What costs you most
mistakes_costs_themes = Themes that you missed or allowed
mistakes_costs_phases = Phases of the game
mistakes_cost_count =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
mistakes_cost_share = { $percent }% of the winning chances that you lost

## The engine.

engine_download = Download the engine ({ $size })
engine_downloading = Downloading the engine ({ $size })…
engine_not_loaded = The engine could not be started. Nothing is lost.
engine_crashed = The engine keeps stopping unexpectedly. Nothing is lost.
engine_hung = The engine has stopped answering. Nothing is lost.
