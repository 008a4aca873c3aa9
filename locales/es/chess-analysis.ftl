analysis_title = Análisis
analysis_link = Pregunta al motor: «¿y si…?»
analysis_analyse = Analizar
analysis_bar = Evaluación
analysis_lines = Las mejores líneas del motor
analysis_no_line = Aún sin línea
analysis_moves = Jugadas y variantes
analysis_no_moves = Haz una jugada o abre un FEN o un PGN.
analysis_turn_on = Activar el motor
analysis_impossible = Ninguna partida puede llegar a esta posición, así que el motor no puede evaluarla.

analysis_white_leads = +{ NUMBER($pawns, minimumFractionDigits: 1) }
analysis_black_leads = −{ NUMBER($pawns, minimumFractionDigits: 1) }
analysis_level = { NUMBER($pawns, minimumFractionDigits: 1) }
analysis_white_mates = #{ $moves }
analysis_black_mates = #−{ $moves }
analysis_scored = { $score } · Prof. { $depth }
analysis_mated = Mate: ganan las { LOWER($side) }
analysis_drawn = La partida es tablas
analysis_say_line = { $score }: { $moves }.
analysis_at_start = La primera posición.

analysis_open = Abrir
analysis_open_title = Abrir una posición o partida
analysis_paste = Pega un FEN o un PGN
analysis_replaces = Reemplaza las jugadas del tablero.
analysis_new_game = Posición inicial
analysis_refused = No se pudo abrir: { $cause }.
analysis_not_chess = no es FEN ni PGN
analysis_too_long = supera el límite de { $moves } jugadas o { $megabytes } MB
analysis_first_game = Esta es la primera de varias partidas.
analysis_cut =
    { $count ->
        [one] { $count } variante se corta en una jugada imposible.
       *[other] { $count } variantes se cortan en una jugada imposible.
    }
analysis_bad_address = Ese enlace no contiene una posición jugable. Este es tu último análisis.
analysis_full = El tablero admite hasta { $moves } jugadas. Elimina una variante para seguir.

analysis_more = Compartir y opciones
analysis_copy_fen = Copiar FEN
analysis_copy_pgn = Copiar PGN
analysis_lichess = Abrir en Lichess
analysis_promote = Pasar a línea principal
analysis_delete = Borrar desde esta jugada
analysis_engine = Motor
analysis_engine_hint = Stockfish se ejecuta en este dispositivo.

analysis_puzzle = Problema
analysis_puzzle_title = Crear un problema
analysis_play_first = Primero juega la solución en el tablero, con las respuestas del rival.
analysis_sound = Un problema es correcto si fuerza el mate más rápido, o si cada una de sus jugadas es la única que gana o salva la partida.
analysis_first_move = Primera jugada a buscar
analysis_last_move = Última jugada a buscar
analysis_own_title = Título (opcional)
analysis_check_and_add = Revisar y añadir
analysis_checking = Revisando…
analysis_unsound = Esta línea no es correcta: { $flaw }. Las jugadas se cuentan desde la primera que hay que encontrar.
analysis_added = La línea es correcta. Ya está en tu colección «Mis problemas».
analysis_play_it = Jugarlo
analysis_collection = Mis problemas
analysis_collection_description = Creados en el tablero de análisis.

analysis_help_moves = Mueve por cualquiera de los dos bandos. Una jugada que se sale de la línea abre una variante, y la lista te lleva a cualquier jugada.
analysis_help_engine = La barra y las cifras se refieren a las blancas: +1,0 es más o menos un peón de ventaja, y #3 es mate en tres. La flecha es la mejor jugada. Pulsa una de las tres líneas para hacer su primera jugada.
analysis_help_puzzle = Para crear un problema, juega su solución en el tablero y pulsa Problema.
analysis_keys_across = Izquierda, Derecha
analysis_keys_up_down = Arriba, Abajo
analysis_keys_ends = Inicio, Fin
analysis_key_step = Retroceder o avanzar
analysis_key_alternatives = Otra variante en lugar de esta jugada
analysis_key_ends = Primera posición o final de la línea
analysis_key_lines = Hacer una de las jugadas del motor
analysis_key_engine = Activar o desactivar el motor
analysis_key_read = Leer las líneas y las piezas

board_draw = Dibujar
board_help_drawing = Arrastra con el botón derecho para trazar una flecha, o haz clic con él para un círculo. Con el dedo o el teclado, activa antes Dibujar. Repite el gesto para borrarlo.
board_colours = Colores
board_green = Verde
board_brown = Marrón
board_blue = Azul
board_grey = Gris
board_pieces = Piezas
board_classic = Clásicas
board_celtic = Celtas
board_spatial = Espacial
board_coordinates = Coordenadas
chess_settings_board = Tablero
