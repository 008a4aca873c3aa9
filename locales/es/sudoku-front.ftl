sudoku_front_daily = Un sudoku al día
sudoku_front_daily_begun = Empezado hoy
sudoku_front_daily_solved = Resuelto hoy
sudoku_front_games =
    { $count ->
        [0] Ninguna en curso
       *[other] { $count } en curso
    }
sudoku_front_drills_name = Ejercicios
sudoku_front_drills =
    { $count ->
        [0] Practica un paso
        [one] { $count } pendiente
       *[other] { $count } pendientes
    }
sudoku_front_history = Tus tiempos por nivel
sudoku_front_last = Último: nivel { $level } en { $time }
sudoku_front_import = De un texto, archivo o enlace
