sudoku_first_choose = Cada fila, columna y caja lleva del 1 al 9. Elige la casilla marcada.
sudoku_first_enter = Solo el { $digit } no está en su fila, columna ni caja. Pulsa { $digit }.
sudoku_first_note = ¿Un { $first } o un { $second }? Activa Notas y anota el { $first } en la casilla marcada.
sudoku_first_leave_notes = Desactiva Notas para poner números. Si te atascas, pulsa Pista.

sudoku_compare_first = Tu primera victoria en este nivel.
sudoku_compare_best = { $time } menos que tu récord anterior.
sudoku_compare_faster = { $time } menos que tu promedio reciente.
sudoku_compare_same = Justo tu promedio reciente.
sudoku_compare_slower = { $time } más que tu promedio reciente.

sudoku_cells_filled = Casillas llenas
sudoku_latest_moves = Últimas jugadas
sudoku_no_moves = Elige una casilla y luego un número. Tus jugadas aparecerán aquí.
sudoku_chain_so_far = La cadena hasta ahora

sudoku_progress_times = Tiempos por nivel
sudoku_progress_wins = Ganadas
sudoku_progress_average = Promedio

sudoku_preview = Vista previa del tablero
sudoku_settings_board = El tablero
sudoku_settings_timer = Reloj
sudoku_marking_tools = Marcas y colores
sudoku_marking_tools_hint = Marcas de esquina, colores y resaltado, junto al teclado
