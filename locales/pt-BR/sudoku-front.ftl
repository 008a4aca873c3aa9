sudoku_front_daily = Um sudoku por dia
sudoku_front_daily_begun = Começado hoje
sudoku_front_daily_solved = Resolvido hoje
sudoku_front_games =
    { $count ->
        [0] Nenhum em andamento
       *[other] { $count } em andamento
    }
sudoku_front_drills_name = Treinos
sudoku_front_drills =
    { $count ->
        [0] Pratique um passo
       *[other] { $count } para rever
    }
sudoku_front_history = Seus tempos por nível
sudoku_front_last = Último: nível { $level } em { $time }
sudoku_front_import = De texto, arquivo ou link
