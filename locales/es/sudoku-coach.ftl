sudoku_first_link = Primer enlace
sudoku_next_link = Siguiente
sudoku_previous = Anterior
sudoku_skip_to_answer = Ir a la respuesta
sudoku_copy_eureka = Copiar la línea Eureka
sudoku_link_caption =
    { $kind ->
       *[strong] El enlace { $number } de { $count } es fuerte: trazo continuo.
        [weak] El enlace { $number } de { $count } es débil: trazo discontinuo.
    }

sudoku_compare_levels = Comparar niveles
sudoku_bests_by_level = Récords por nivel
sudoku_bests_of_level =
    { $errors ->
        [one] { $time } · { $errors } error
       *[other] { $time } · { $errors } errores
    }
sudoku_history_none_at_level = Aún no hay partidas terminadas en este nivel.
sudoku_show_all_levels = Todos los niveles

sudoku_rank_new = Sin probar
sudoku_rank_due = Toca repasar
sudoku_rank_missed = Volverá más tarde
sudoku_rank_learning = En progreso
sudoku_rank_solid = Dominada
sudoku_standing = { $rank } · { $right } de { $tries } bien
sudoku_solid_count = Dominas { $solid } de { $count } técnicas
sudoku_review =
    { $count ->
        [one] Repasar { $count } técnica fallada
       *[other] Repasar { $count } técnicas falladas
    }
sudoku_mixed_practice = Práctica variada
sudoku_drill_this = Practicar esta técnica
sudoku_drill_named = Ejercicio: { $technique }
sudoku_play_needing = Jugar un sudoku que la exija
sudoku_no_puzzle_needing = No hay ningún sudoku para esta técnica. Tu partida sigue igual.
sudoku_back_to_hint = Volver a la pista

sudoku_drill = Ejercicio
sudoku_drill_board = Tablero del ejercicio
sudoku_drill_loading = Preparando la posición…
sudoku_drill_none = No hay ejercicios de esta técnica.
sudoku_drill_ask_removals = Marca todo lo que elimina: elige la casilla y luego el candidato.
sudoku_drill_ask_digit = Pon el número que se deduce: elige la casilla y luego el número.
sudoku_drill_check = Comprobar
sudoku_drill_give_up = Mostrar
sudoku_drill_mark_something = Marca antes tu respuesta en el tablero.
sudoku_drill_incomplete = Vas bien, pero ese patrón elimina más.
sudoku_drill_not_a_candidate = El { $digit } no es candidato en { $cell }.
sudoku_drill_marked = { $digit } marcado en { $cell }.
sudoku_drill_unmarked = { $digit } desmarcado en { $cell }.
sudoku_drill_right = Correcto
sudoku_drill_missed = Esta vez no
sudoku_drill_verdict = Respuesta del ejercicio
sudoku_drill_comes_back = Esta técnica volverá más tarde.
sudoku_drill_next = Siguiente
sudoku_drill_help = Vale cualquier caso de la técnica. Un doble clic en un candidato lo marca. Para destacar los candidatos de un número, elige una casilla llena, o pulsa el número sin tener elegida una casilla vacía. Si fallas, verás el patrón y la técnica volverá más tarde.
sudoku_drill_key_arrows = Flechas
sudoku_drill_key_move = Moverse
sudoku_drill_key_digits = 1–9
sudoku_drill_key_mark = Marcar o desmarcar un candidato
sudoku_drill_key_enter = Enter

sudoku_debrief = Resumen
sudoku_debrief_none = Aquí no hay una partida terminada que repasar. Resuelve un sudoku y tendrás su resumen.
sudoku_debrief_heading = { $level } · { $date }
sudoku_debrief_hints = Pistas
sudoku_debrief_working = Repasando la partida…
sudoku_debrief_no_log = No se conservan las jugadas de esta partida, así que no tiene tiempos ni repetición.
sudoku_debrief_log_full = Esta partida tuvo más jugadas de las que se guardan. Los tiempos y la repetición terminan en { $time }.
sudoku_debrief_longest = Tu espera más larga fue de { $time }, antes del { $digit } de { $cell }. La clave era: { $step }.
sudoku_debrief_unnamed_step = Supera al solucionador
sudoku_debrief_board = Tablero de la repetición
sudoku_debrief_time = En qué se fue el tiempo
sudoku_debrief_chart = La espera antes de cada número, del primero al último
sudoku_debrief_time_for =
    { $count ->
        [one] { $time } para { $count } número
       *[other] { $time } para { $count } números
    }
sudoku_debrief_waits = Mayores esperas
sudoku_debrief_find = { $step }, antes del { $digit } de { $cell }
sudoku_debrief_find_hinted = { $step }, antes del { $digit } de { $cell }, con pista
sudoku_debrief_incidents = Errores y pistas
sudoku_debrief_clean = Sin números erróneos y sin ayuda.
sudoku_debrief_wrong_digit =
    { $counted ->
        [yes] Un { $digit } erróneo en { $cell }, contado como error.
       *[no] Un { $digit } erróneo en { $cell }, no contado.
    } { $stood ->
        [unknown] { "" }
       *[other] Estuvo ahí { $stood }.
    }
sudoku_debrief_hint = Pista: { $hint }
sudoku_debrief_check =
    { $count ->
        [0] Revisión: ningún número erróneo
        [one] Revisión: { $count } número erróneo
       *[other] Revisión: { $count } números erróneos
    }
sudoku_debrief_needed = Técnicas necesarias
sudoku_debrief_times =
    { $count ->
        [one] una vez
       *[other] { $count } veces
    }
sudoku_replay_controls = Controles de la repetición
sudoku_replay_play = Ver la repetición
sudoku_replay_pause = Pausar la repetición
sudoku_replay_back = Jugada anterior
sudoku_replay_forward = Jugada siguiente
sudoku_replay_move = Jugada
sudoku_replay_caption = { $time } · { $event }
sudoku_replay_start = El inicio
sudoku_replay_put = { $digit } en { $cell }
sudoku_replay_put_wrong = { $digit } en { $cell }, erróneo
sudoku_replay_cleared = { $cell } borrada
