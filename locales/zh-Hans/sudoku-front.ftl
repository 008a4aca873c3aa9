sudoku_front_daily = 每天一道新题
sudoku_front_daily_begun = 今日已开始
sudoku_front_daily_solved = 今日已完成
sudoku_front_games =
    { $count ->
        [0] 没有进行中的题
       *[other] { $count }局进行中
    }
sudoku_front_drills_name = 专项练习
sudoku_front_drills =
    { $count ->
        [0] 专练一种技巧
       *[other] { $count }项待复习
    }
sudoku_front_history = 各级别的用时
sudoku_front_last = 上次：{ $level }级，用时{ $time }
sudoku_front_import = 来自文本、文件或链接
