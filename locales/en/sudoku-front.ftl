## The cards of Sudoku's front page

sudoku_front_daily = One puzzle a day
sudoku_front_daily_begun = Begun today
sudoku_front_daily_solved = Solved today
sudoku_front_games =
    { $count ->
        [0] None in progress
       *[other] { $count } in progress
    }
sudoku_front_drills_name = Drills
sudoku_front_drills =
    { $count ->
        [0] Practise one step
       *[other] { $count } due now
    }
sudoku_front_history = Your times by level
# The latest game that was solved.
sudoku_front_last = Last: level { $level } in { $time }
sudoku_front_import = From text, a file or a link
