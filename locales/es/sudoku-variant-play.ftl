sudoku_kind = Tipo
sudoku_kind_classic = Clásico
sudoku_rule_classic = Cada fila, columna y caja contiene cada número una vez.
sudoku_rule_regions = Cada fila, columna y región delimitada contiene cada número una vez.
sudoku_kind_rule_killer = Los números de cada jaula punteada son distintos y dan la suma indicada.
sudoku_kind_rule_x = Las dos diagonales largas también contienen cada número una vez.
sudoku_variant_level = { $kind } · Nivel { $level }
sudoku_variant_unrated = Variante sin pistas
sudoku_killer_level_meaning =
    { $level ->
        [1] Muchos números y combinaciones simples.
        [2] Algunos números y la regla del 45.
        [3] Sin números. Interiores y exteriores.
        [4] Sin números. Jaulas mayores y choques.
       *[5] Sin números. Sumas largas y patrones difíciles.
    }
sudoku_variant_level_meaning =
    { $level ->
        [1] Muchos números. Bastan los únicos ocultos.
        [2] Únicos desnudos y primeros patrones.
        [3] Intersecciones y pares.
        [4] Pocos números. Tríos, peces y wings.
       *[5] Pocos números. Patrones difíciles y cadenas.
    }

sudoku_rules = Reglas
sudoku_strip_idle = Elige una casilla y verás las sumas de su jaula.
sudoku_cage_summary = { $sum } en { $count }
sudoku_sum = Suma { $sum }
sudoku_sum_so_far =
    { $count ->
        [one] Suma { $sum } + { $count } vacía
       *[other] Suma { $sum } + { $count } vacías
    }
sudoku_combinations = Combinaciones de la jaula
sudoku_strike_combination = Tachar { $digits }
sudoku_no_combination = Sin combinación válida
sudoku_finish = Ya lo resolví
sudoku_daily_killer_level = Killer del día · Nivel { $level }
sudoku_front_killer = Jaulas y sumas, de menos a más cada semana
sudoku_games_daily_killer = Killer del día · { $date }

sudoku_set_by = De { $setter }
sudoku_rules_as_known = Las reglas que Triptych conoce
sudoku_judged_by_solution = No hay pistas, candidatos ni marcas de conflicto. Tus números solo se comparan con la solución del autor.
sudoku_judged_by_nobody = No hay pistas, candidatos, marcas de conflicto ni Revisar. El sudoku vino sin solución, así que tú decides cuándo está resuelto.
sudoku_variant_rated = Solución única. Dificultad { $rating }; paso más difícil: { $technique }.
sudoku_variant_beyond_hints = Solución única. Puede que las pistas tengan que revelar alguna casilla.
sudoku_play_without_hints = Jugar sin pistas
sudoku_rules_unknown = No hay pistas ni candidatos, porque Triptych no conoce todas las reglas de este sudoku.
sudoku_no_solution_to_check = Este sudoku vino sin una solución con la que comparar.
sudoku_copy_f_puzzles = Copiar enlace f-puzzles
sudoku_import_row_variant = Línea { $line } · { $kind }

sudoku_finished_unjudged = Terminado
sudoku_unrated_sets_no_bests = Un sudoku que no admite pistas no tiene nivel ni marca récords.
sudoku_mark_unrated = Sin nivel
sudoku_history_other_kinds = Otras variantes
sudoku_killer_not_begun = El Killer del día empieza el { $day }.
sudoku_replay_not_kept = Ese sudoku ya no se conserva. Solo se pueden repetir los 20 últimos de cada variante.

sudoku_cell_cage =
    { $count ->
        [1] jaula de suma { $sum }, de una sola casilla
       *[other] jaula de suma { $sum } con { $others }
    }
sudoku_cell_cage_no_sum =
    { $count ->
        [1] jaula de una sola casilla
       *[other] jaula sin suma con { $others }
    }
sudoku_cell_diagonal_falling = en la diagonal que baja desde la izquierda
sudoku_cell_diagonal_rising = en la diagonal que sube desde la izquierda
sudoku_cell_extra_region = región sombreada con { $others }
sudoku_cell_thermometer =
    { $place ->
        [1] bulbo del termómetro { $cells }
       *[other] casilla { $place } de { $count } del termómetro { $cells }
    }
sudoku_cell_arrow_circle = círculo { $circle } de la flecha { $cells }
sudoku_cell_arrow = en la flecha { $cells } que sale del círculo { $circle }
sudoku_cell_white_dot =
    { $by ->
        [1] punto blanco con { $other }
       *[other] punto blanco de valor { $by } con { $other }
    }
sudoku_cell_black_dot =
    { $by ->
        [2] punto negro con { $other }
       *[other] punto negro de valor { $by } con { $other }
    }
sudoku_cell_xv =
    { $sum ->
        [5] V con { $other }
       *[other] X con { $other }
    }
sudoku_cell_odd = impar
sudoku_cell_even = par
sudoku_cell_shaded = sombreada por el autor
sudoku_cell_drawn =
    { $figure ->
       *[line] línea dibujada por { $cells }
        [cage] jaula dibujada alrededor de { $cells }
        [circle] círculo dibujado en { $cells }
        [rectangle] rectángulo dibujado en { $cells }
        [text] texto en { $cells }
    }
sudoku_cell_drawn_label = { $drawn }: { $label }
