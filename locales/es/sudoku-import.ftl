sudoku_import_title = Importar un sudoku
sudoku_import_from = Origen
sudoku_import_from_text = Texto o archivo
sudoku_import_from_typing = A mano
sudoku_import_reading = Leyendo…
sudoku_import_text_label = Texto del sudoku
sudoku_import_text_placeholder = Pega una línea de 81 caracteres, un enlace, una variante de f-puzzles, un tablero de un foro o filas de una hoja de cálculo
sudoku_import_read_text = Leer texto
sudoku_import_open_file = Abrir archivo
sudoku_import_file_hint = Texto, CSV, JSON, f-puzzles, .sdk, .sdx, .ss, .sdm u OpenSudoku, hasta { $megabytes } MB
sudoku_import_puzzle_count =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
sudoku_import_previous_page = Página anterior
sudoku_import_next_page = Página siguiente
sudoku_import_page = Página
sudoku_import_untitled = Sudoku { $number }
sudoku_import_row =
    { $count ->
        [one] Línea { $line } · { $count } número
       *[other] Línea { $line } · { $count } números
    }
sudoku_import_row_unreadable = Línea { $line } · ilegible
sudoku_import_typed_board = Números dados
sudoku_import_clear = Vaciar
sudoku_import_use_typed = Usar estos números
sudoku_import_typing_help = Cada número avanza a la casilla siguiente. Borrar, 0 o un punto la dejan vacía.

sudoku_import_verdict_title = Importar
sudoku_import_rated = { $count } números dados. Dificultad { $rating }. Paso más difícil: { $technique }.
sudoku_import_beyond_hints = { $count } números dados. Tiene solución única, pero las pistas no llegan a tanto.
sudoku_import_saved_game =
    { $count ->
        [one] Es una partida guardada, con { $count } número puesto.
       *[other] Es una partida guardada, con { $count } números puestos.
    }
sudoku_import_play = Jugar
sudoku_import_continue = Continuar la partida
sudoku_import_start_afresh = Empezar de cero
sudoku_import_grid_as_read = El tablero tal como se leyó
sudoku_import_game_untouched = Tu partida actual sigue intacta.

sudoku_import_too_large = Supera el límite de { $megabytes } MB. Divídelo y vuelve a intentarlo.
sudoku_import_too_many = Supera el límite de { $limit } sudokus.
sudoku_import_not_text = Es una hoja de cálculo o un archivo comprimido, no texto. Guarda la hoja como CSV, o copia sus celdas y pégalas.
sudoku_import_nothing_found = No se encontró ningún sudoku. Escribe 81 casillas en una línea, o nueve filas de nueve, con . o 0 en las vacías.

sudoku_import_spelled =
    { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
sudoku_import_too_short =
    { $count ->
        [one] El sudoku de la línea { $line } es demasiado corto: tiene { $spelled } casilla en vez de 81.
       *[other] El sudoku de la línea { $line } es demasiado corto: tiene { $spelled } casillas en vez de 81.
    }
sudoku_import_too_long = El sudoku de la línea { $line } es demasiado largo: tiene { $count } casillas en vez de 81.
sudoku_import_row_count =
    { $count ->
        [one] El sudoku de la línea { $line } tiene { $spelled } fila en vez de nueve.
       *[other] El sudoku de la línea { $line } tiene { $spelled } filas en vez de nueve.
    }
sudoku_import_row_length =
    { $count ->
        [one] El sudoku de la línea { $line } tiene { $spelled } casilla en vez de nueve en la fila { $row } (línea { $row_line }).
       *[other] El sudoku de la línea { $line } tiene { $spelled } casillas en vez de nueve en la fila { $row } (línea { $row_line }).
    }
sudoku_import_stray = El sudoku de la línea { $line } tiene «{ $text }» en la fila { $row }, columna { $column }, y eso no es un número ni una casilla vacía.
sudoku_import_unclear_edge = El sudoku de la línea { $line } tiene filas vacías arriba y abajo, y no está claro dónde empieza. Escribe 0 en una casilla vacía de su primera fila y de la última.
sudoku_import_broken_xml = El XML está dañado o cortado en la línea { $line }. Vuelve a exportar el archivo.
sudoku_import_open_sudoku = La partida de OpenSudoku de la línea { $line } no tiene 81 casillas completas. Vuelve a exportarla.
sudoku_import_sudoku_exchange = El enlace de SudokuExchange de la línea { $line } no contiene 81 casillas. Copia de nuevo el enlace entero, o las 81 cifras del sudoku.
sudoku_import_sudoku_wiki = El código de SudokuWiki de la línea { $line } está cortado o no es de un sudoku clásico. Copia en su lugar las 81 cifras del sudoku.
sudoku_import_forge_unreadable = no fue posible leer { $count } de { $total } sudokus

sudoku_import_already_full = Este tablero ya está lleno: no hay nada que resolver.
sudoku_import_several_solutions = Este sudoku tiene más de una solución: en la fila { $row }, columna { $column } puede ir { $digits }. Quizá falte un número dado.
sudoku_import_too_few_clues =
    { $count ->
        [one] Este sudoku tiene más de una solución: en la fila { $row }, columna { $column } puede ir { $digits }. Tiene { $spelled } casilla dada, y hacen falta al menos { $fewest }.
       *[other] Este sudoku tiene más de una solución: en la fila { $row }, columna { $column } puede ir { $digits }. Tiene { $spelled } casillas dadas, y hacen falta al menos { $fewest }.
    }
sudoku_import_repeat = Los números dados se contradicen: el { $digit } aparece dos veces en { $house }, en { $first } y { $second }.
sudoku_import_no_digit_fits = Este sudoku no tiene solución: ningún número cabe en la fila { $row }, columna { $column }.
sudoku_import_fits_nowhere = Este sudoku no tiene solución: el { $digit } no cabe en { $house }.
sudoku_import_wrong_clue = Este sudoku no tiene solución. Revisa si hay un número erróneo en { $cells }.
