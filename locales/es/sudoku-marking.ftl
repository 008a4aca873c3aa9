sudoku_cell_separator = ,{ " " }
sudoku_cell_place = Fila { $row }, columna { $column }
sudoku_cell_empty = vacía
sudoku_cell_clue = número dado { $digit }
sudoku_cell_notes = notas { $digits }
sudoku_cell_struck = tachado: { $digits }
sudoku_cell_placed = marcado como respuesta: { $digits }
sudoku_cell_corners = marcas de esquina { $digits }
sudoku_cell_tint = { $digit } en { $colour }
sudoku_cell_colours = de color { $colours }
sudoku_cell_highlighted = resaltada
sudoku_cell_conflict = conflicto

sudoku_colour_name =
    { $number ->
        [1] rojo
        [2] naranja
        [3] amarillo
        [4] verde
        [5] turquesa
        [6] azul
        [7] morado
        [8] rosa
       *[9] gris
    }
sudoku_colour_key = { $digit }, { $colour }

sudoku_tool_marking = Marcas
sudoku_tool_digit = Número
sudoku_tool_corner = Esquina
sudoku_tool_colour = Color
sudoku_tool_tint = Teñir
sudoku_tool_strike = Tachar
sudoku_tool_highlight = Resaltar
sudoku_tool_pairs = Pares
sudoku_tool_select = Elegir

sudoku_command_corners = Marcas de esquina
sudoku_command_colours = Colorear casillas
sudoku_command_tint = Teñir un candidato
sudoku_command_strike = Tachar candidatos automáticos
sudoku_command_highlight = Resaltar un número
sudoku_command_pairs = Resaltar casillas de dos candidatos
sudoku_command_matching = Elegir casillas iguales

sudoku_mode_digit = Números
sudoku_mode_corner = Marcas de esquina
sudoku_mode_notes = Notas
sudoku_mode_colour = Colores
sudoku_mode_choosing_tint = Elige un color
sudoku_mode_tint = Tiñe un candidato de { $colour }
sudoku_mode_strike = Tacha un candidato
sudoku_mode_highlight = Resalta un número

sudoku_cells_selected =
    { $count ->
        [one] { $count } casilla seleccionada.
       *[other] { $count } casillas seleccionadas.
    }
sudoku_cells_highlighted =
    { $count ->
        [0] Ninguna casilla resaltada.
        [one] { $count } casilla resaltada.
       *[other] { $count } casillas resaltadas.
    }
sudoku_cells_marked = Se marcó la selección de { $count } casillas.
sudoku_wrong_marks =
    { $count ->
        [one] Tus números están bien, pero en las notas de la casilla seleccionada falta la respuesta.
       *[other] Tus números están bien, pero en las notas de las { $count } casillas seleccionadas falta la respuesta.
    }

sudoku_help_selecting = Arrastra para seleccionar varias casillas: el número que pulses se anota en todas. Una pulsación larga o un doble clic selecciona las casillas iguales.
sudoku_help_marking = Marcas abre las marcas de esquina, los colores y el resaltado. Teñir colorea un solo candidato, Tachar descarta un candidato automático, Pares muestra las casillas con dos candidatos, y Elegir hace que cada toque añada una casilla. Las herramientas que no caben en pantalla están en el menú.
sudoku_keys_extend = Mayús+Flechas
sudoku_help_extend = Seleccionar más casillas
sudoku_keys_all = Ctrl+A
sudoku_help_all = Seleccionar todas las casillas
sudoku_help_corner = Poner una marca de esquina
sudoku_keys_centre = Ctrl+1–9
sudoku_keys_colour = Ctrl+Mayús+1–9
sudoku_help_colour = Colorear las casillas
sudoku_help_layers = Número, esquina, notas, color
sudoku_keys_cycle = Espacio
sudoku_help_cycle = La siguiente de esas capas

sudoku_hide_conflicts = Ocultar conflictos
sudoku_hide_conflicts_hint = Los errores tampoco se muestran hasta el final
sudoku_key_preset = Teclas
sudoku_key_preset_standard = Estándar
sudoku_key_preset_sudokupad = SudokuPad
sudoku_key_preset_advice = Z, X, C y V eligen número, esquina, centro y color, y Espacio pasa de uno a otro. Mantén Mayús para esquina, Ctrl para centro, o ambas para color.
