chess_import_unreadable = no se puede leer el archivo
chess_import_empty = el archivo está vacío
chess_import_unknown_format = no es JSON, PGN, EPD, CSV ni un archivo de Lucas Chess: no empieza con una posición de ajedrez
chess_import_zip = es un archivo ZIP o una hoja de cálculo: descomprímelo o guárdalo como CSV
chess_import_spreadsheet = es una hoja de cálculo: guárdala como CSV
chess_import_archive = es un archivo { $kind }: descomprímelo primero
chess_import_damaged_archive = los datos comprimidos están dañados o incompletos, así que vuelve a descargarlo
chess_import_large_window = abrirlo requiere más de { $limit } MB de memoria, así que descomprímelo primero
chess_import_json_cut_short = el JSON falla en la línea { $line }: el archivo termina antes de su último cierre
chess_import_json_text_after_end = el JSON falla en la línea { $line }: hay más texto después del final
chess_import_json_no_name = el JSON falla en la línea { $line }: aquí debería haber un nombre entre comillas y dos puntos
chess_import_json_no_value = el JSON falla en la línea { $line }: aquí debería haber un valor
chess_import_json_bad_value = el JSON falla en la línea { $line }: este valor no es válido, es demasiado grande o está demasiado anidado
chess_import_json_unclosed_quote = el JSON falla en la línea { $line }: hay unas comillas sin cerrar
chess_import_not_puzzles = este JSON no es una lista de problemas ni una colección con una lista «puzzles»
chess_import_no_moves_column = el encabezado de la línea { $line } no tiene la columna «Moves»
chess_import_long_entry = la entrada de la línea { $line } supera el límite de { $limit } MB
chess_import_too_large = el archivo supera el límite de { $limit } GB de texto
chess_import_too_many_puzzles =
    { $limit ->
        [one] el archivo supera el límite de { $limit } millón de problemas
       *[other] el archivo supera el límite de { $limit } millones de problemas
    }
chess_import_languages = las letras de sus piezas encajan en { $languages }, y las jugadas cambian según el idioma

chess_import_english = inglés ({ $letters })
chess_import_german = alemán ({ $letters })
chess_import_dutch = neerlandés ({ $letters })
chess_import_french = francés ({ $letters })
chess_import_spanish = español o italiano ({ $letters })

chess_import_bad_move = «{ $text }» { $fault }
chess_import_null_move = un bando pasa su turno, y las reglas no lo permiten
chess_import_no_moves = no tiene jugadas
chess_import_only_opponents_move = su única jugada es del rival
chess_import_long_line = una línea tiene más de { $limit } jugadas
chess_import_too_many_parts = tiene más de { $limit } jugadas o valores
chess_import_too_much_text = contiene más de { $limit } KB de texto
chess_import_repeated_id = un problema anterior ya tiene el id «{ $id }»
chess_import_not_standard = es { $name }, no ajedrez estándar
chess_import_no_fen = no tiene etiqueta FEN, así que es una partida entera y no un problema
chess_import_no_best_move = no indica la mejor jugada (bm)
chess_import_unclosed_comment = la «{ "{" }» de un comentario no se cierra
chess_import_unclosed_variation = el «(» de una variante no se cierra
chess_import_unopened_variation = un «)» no cierra ninguna variante
chess_import_too_deep = sus variantes o paréntesis se anidan en más de { $limit } niveles
chess_import_invalid_json = no es JSON válido en la línea { $line }
chess_import_not_an_object = no es un objeto JSON
chess_import_not_text = su «{ $field }» no es texto
chess_import_not_texts = su «{ $field }» no es una lista de textos
chess_import_not_objects = su «{ $field }» no es una lista de objetos
chess_import_unknown_difficulty = su dificultad, «{ $name }», no es beginner, intermediate ni advanced

chess_import_line = la línea { $line }
chess_import_game_at_line = la partida { $number } de la línea { $line }
chess_import_puzzle_at_line = el problema { $number } de la línea { $line }
chess_import_named_place = { $place } («{ $name }»)
chess_import_skipped = Se omitió { $place }: { $fault }
chess_import_variant_left_out = Se descartó una variante en { $place }: { $fault }
chess_import_tally =
    { $imported ->
        [one] { $imported } problema importado
       *[other] { $imported } problemas importados
    }{ $skipped ->
        [0] { "" }
        [one] , { $skipped } omitido
       *[other] , { $skipped } omitidos
    }{ $filtered ->
        [0] { "" }
       *[other] , { $filtered } fuera del filtro
    }{ $variants ->
        [0] { "" }
        [one] , { $variants } variante descartada
       *[other] , { $variants } variantes descartadas
    }

chess_import_not_a_number = «{ $text }» no es un número entero.
chess_import_ratings_crossed = El Elo mínimo es mayor que el máximo.

chess_import_forge_refused = no se puede importar { $file }: { $cause }
chess_import_forge_choose_language = no se puede importar { $file }: { $cause }. Indica cuál con --language (en, de, nl, fr, es o it)
chess_import_forge_no_puzzle = { $file } no tiene problemas que importar
