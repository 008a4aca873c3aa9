chess_mode_storm = Tormenta
chess_mode_streak = Racha
chess_mode_cycles = Ciclos
chess_storm_rules = Resuelve en tres minutos todos los problemas que puedas, cada vez más difíciles. Un fallo cuesta { $penalty } segundos. Los combos de 5, 12, 20 y 30 aciertos suman 3, 5, 7 y 10 segundos.
chess_streak_rules = Los problemas se complican y no hay reloj. Un fallo corta la racha. Puedes saltarte un problema.
chess_cycle_rules = Resuelve toda la serie y repítela, cada vez más rápido. Equivocarse de jugada o ver la solución cuenta como fallo.
chess_run_help_kept = Puedes salir cuando quieras: la ronda te espera con el reloj parado. Los problemas que falles pasan a Repaso.

chess_run_solved =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
chess_run_best = Récord { $count }
chess_run_tally =
    { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    }, { $missed ->
        [one] { $missed } fallo
       *[other] { $missed } fallos
    }
chess_time_left = Tiempo restante
chess_seconds_gained = +{ $count } s
chess_seconds_lost = −{ $count } s
chess_say_bonus = { $count } segundos más.
chess_combo = Combo { $count }
chess_combo_next = Combo { $count } · +{ $seconds } s con { $goal }
chess_combo_progress = Avance hacia la próxima bonificación
chess_skips_left =
    { $count ->
        [0] Sin saltos
       *[other] Queda un salto
    }
chess_storm_start = Tres minutos desde tu primera jugada.
chess_storm_missed = Fallaste ese. Aquí va el siguiente.
chess_streak_start = Sin reloj y con un salto. Un fallo y se acabó.
chess_cycle_number = Ciclo { $number }
chess_cycle_progress = Avance de este ciclo
chess_cycle_shown = Volverá en el próximo ciclo y en Repaso.
chess_run_so_far = Hasta ahora
chess_skip = Saltar
chess_end_run = Terminar
chess_end_run_question = ¿Terminar esta ronda?
chess_end_run_warning = Se guarda lo que llevas. Si prefieres seguir más tarde, basta con salir de la pantalla.

chess_time_up = Tiempo agotado
chess_streak_over = Fin de la racha
chess_out_of_puzzles = No quedan problemas
chess_run_over = Fin de la ronda
chess_cycle_finished = Ciclo terminado
chess_new_best = Nuevo récord
chess_look_through = Revisar
chess_play_again = Otra vez
chess_next_cycle = Otro ciclo
chess_start = Empezar
chess_continue = Continuar
chess_compare_first = Tu primera marca. Ahora, a superarla.
chess_compare_ahead = { $count } más que tu récord anterior de { $best }.
chess_compare_level = Igualas tu récord.
chess_compare_behind = A { $count } de tu récord de { $best }.
chess_compare_faster = { $time } menos que el ciclo anterior ({ $percent } % de aciertos).
chess_compare_slower = { $time } más que el ciclo anterior ({ $percent } % de aciertos).
chess_compare_as_fast = Mismo tiempo que el ciclo anterior ({ $percent } % de aciertos).

chess_results = Resultados
chess_results_of = Resultados de { $title }
chess_your_bests = Tus récords
chess_stat_solved = Resueltos
chess_stat_best = Récord
chess_stat_most_solved = Más resueltos
chess_stat_longest_combo = Mejor combo
chess_stat_hardest = El más difícil
chess_stat_time = Tiempo
chess_stat_accuracy = Precisión
chess_stat_best_cycle = Mejor ciclo
chess_stat_first_cycle = Primer ciclo
chess_cycle_score = { $time } · { $percent } %
chess_misses_title = Para volver a ver
chess_misses_in_review = Tus fallos vuelven en Repaso.
chess_last_run = Tu última ronda
chess_last_cycle = Tu último ciclo
chess_latest_runs = Últimas rondas
chess_by_cycle = Ciclo a ciclo
chess_column_cycle = Ciclo
chess_column_date = Fecha
chess_verdict_missed = Fallado
chess_verdict_skipped = Saltado
chess_look_through_title = Problemas de { $mode }

chess_cycles_intro = Elige una serie de problemas y resuélvela una y otra vez hasta ver las soluciones de un vistazo. Es el método del pájaro carpintero.
chess_your_sets = Tus series
chess_new_set = Nueva serie
chess_set_from_collection = Crear serie para Ciclos
chess_set_size = Máximo de problemas
chess_set_start = A partir del número
chess_set_summary =
    { $count ->
        [one] La serie tendrá { $count } problema: el { $first } de { $matches }.
       *[other] La serie tendrá { $count } problemas: del { $first } al { $last } de { $matches }.
    }
chess_set_past_end =
    { $matches ->
        [one] Solo coincide { $matches } problema. Empieza por un número más bajo.
       *[other] Solo coinciden { $matches } problemas. Empieza por un número más bajo.
    }
chess_make_set = Crear la serie
chess_set_about =
    { $count ->
        [one] { $count } problema, el número { $first }
       *[other] { $count } problemas, desde el número { $first }
    }
chess_set_about_filtered =
    { $count ->
        [one] { $filter } · { $count } problema, el número { $first }
       *[other] { $filter } · { $count } problemas, desde el número { $first }
    }
chess_cycle_none = Sin empezar
chess_cycle_under_way = Ciclo { $number } · { $done } de { $count }
chess_cycle_last = Ciclo { $number }: { $score }
chess_too_many_sets = Caben { $count } series. Para crear otra, elimina una desde sus resultados.
chess_delete_set = Eliminar serie
chess_delete_set_question = ¿Eliminar esta serie?
chess_delete_set_warning = Se borrarán sus ciclos y sus tiempos. La colección y tus repasos se conservan.

chess_no_set = Esa serie no está en este dispositivo.
chess_run_no_puzzles = En tu biblioteca no quedan problemas para esto.
chess_set_no_collection = La colección de esta serie no está en este dispositivo. Impórtala de nuevo y el ciclo seguirá donde estaba.
