chess_mode_rated = Puntuados
chess_mode_review = Repaso
chess_mode_daily = Problema del día

chess_home_new = Busca la jugada ganadora
chess_home_collection = { $title } · { $number } de { $count }
chess_home_mode = { $mode } · Juegan { LOWER($side) }
chess_setting_up_board = Preparando el tablero…

chess_auto_advance = Avance automático
chess_auto_advance_hint = Pasa al siguiente problema al resolver uno
chess_train_on_imported = Entrenar también con importados
chess_train_on_imported_hint = En Puntuados, Temas, Tormenta y Racha
chess_level = Problemas puntuados
chess_level_hint = Cada paso se aleja 300 puntos de tu Elo y se aplica desde el siguiente problema. Un problema más fácil da menos puntos y quita más.
chess_level_easiest = Muy fácil
chess_level_easier = Fácil
chess_level_normal = Normal
chess_level_harder = Difícil
chess_level_hardest = Extremo
chess_rated_at_level = Puntuados · { $level }

chess_prompt_label = Qué hacer
chess_setting_up = Preparando…
chess_to_move = Juegan { LOWER($side) }
chess_correct = Correcto
chess_not_the_move = No es esa
chess_why_not_move = ¿Por qué no { $san }?
chess_the_solution = La solución
chess_solved = Resuelto
chess_solution_shown = Esa es la solución
chess_trying = Probando { $moves }

chess_task = Busca la mejor jugada.
chess_replied = Las { LOWER($side) } jugaron { $san }. Sigue.
chess_replied_in_variant = Las { LOWER($side) } jugaron { $san } ({ $variant }). Sigue.
chess_hint_piece = Mueve { FORM($role, "el") } de { $square }.
chess_missed = { $san } no es la jugada. Prueba otra.
chess_unproved = No se pudo comprobar { $san }; no cuenta como fallo. Prueba otra vez.
chess_replying = Responden las { LOWER($side) }…
chess_proving = Comprobando la jugada…
chess_taken_back = Se deshace { $san }.
chess_watch = Mira cómo sigue.
chess_retry_to_solve = Repítelo y resuélvelo tú.
chess_thinking = Pensando…
chess_no_answer = Esta vez el motor no pudo responder.
chess_checkmate = Jaque mate.
chess_draw = Tablas.
chess_play_on = Sigue o retrocede.
chess_effort_timed = { $time }, { $misses }, { $hints }
chess_effort_total = En total: { $misses }, { $hints }
chess_effort_after_solution = Antes viste la solución.
chess_effort_unknown = Cada día hay un problema nuevo.
chess_misses =
    { $count ->
        [0] sin errores
        [one] { $count } error
       *[other] { $count } errores
    }
chess_hints =
    { $count ->
        [0] sin pistas
        [one] { $count } pista
       *[other] { $count } pistas
    }

chess_standing_place = { $number } de { $count }
chess_standing_rating = Tu Elo: { $rating }
chess_standing_rating_change = Tu Elo: { $rating } ({ $change })
chess_standing_due =
    { $count ->
        [one] { $count } pendiente
       *[other] { $count } pendientes
    }
chess_provisional_rating = { $rating }?
chess_theme_score = { $won } de { $tried } a la primera

chess_why_not = ¿Por qué no?
chess_back_to_puzzle = Volver al problema
chess_another_defence = Probar otra defensa
chess_previous = Anterior
chess_flip = Girar
chess_hint = Pista
chess_solution = Solución
chess_rewind = Atrás
chess_forward = Adelante
chess_retry = Repetir
chess_next = Siguiente
chess_sheet_label = Jugadas y temas
chess_entry_label = Escribe una jugada
chess_entry_placeholder = Escribe tu jugada, como Cf3
chess_not_your_move = No es tu turno.
chess_bad_move = «{ $text }» { $fault }.
chess_filter_both = { $difficulty } · { $theme }
chess_filter_shown = Filtro: { $filter }
chess_first_of_filter = Este es el primer problema que cumple el filtro.
chess_promote_to = Coronar

chess_collection_finished = Colección terminada
chess_collection_finished_text = Resolviste todos los problemas de «{ $title }».
chess_filter_finished = Todo resuelto
chess_filter_finished_text = Resolviste todos los problemas que cumplen el filtro.
chess_no_match = Sin coincidencias
chess_no_match_text = Esta colección no tiene nada para el filtro «{ $filter }».
chess_clear_filter = Quitar el filtro
chess_stay = Seguir aquí
chess_more_puzzles = Más problemas

chess_list_button = Lista de problemas
chess_list_title = Problemas
chess_details_button = Detalles y ajustes
chess_details_title = Este problema
chess_fact_title = Título
chess_fact_task = Objetivo
chess_fact_collection = Colección
chess_fact_difficulty = Dificultad
chess_fact_rating = Elo
chess_fact_themes = Temas
chess_fact_author = Autor
chess_fact_source = Fuente
chess_facts_later = Su colección, su Elo y su fuente aparecen cuando lo resuelves o ves la solución.

chess_no_collection = Esa colección no está en este dispositivo.
chess_no_puzzle = Ese problema no está en esta colección.
chess_puzzle_gone = Ese problema ya no está en tu biblioteca.
chess_empty_collection = Esta colección está vacía.
chess_all_seen = Ya viste todos los problemas. Importa más y activa en Ajustes el entrenamiento con importados.
chess_theme_exhausted = No hay más problemas de este tema.
chess_no_reviews = Nada que repasar. Los problemas que falles volverán aquí hasta que los domines.
chess_early_round_over = Ese era el último de tus problemas fallados. Volverán cuando toque repasarlos.
chess_next_review_minutes =
    { $count ->
        [one] Nada pendiente. Tu próximo repaso es dentro de { $count } minuto.
       *[other] Nada pendiente. Tu próximo repaso es dentro de { $count } minutos.
    }
chess_next_review_hours =
    { $count ->
        [one] Nada pendiente. Tu próximo repaso es dentro de { $count } hora.
       *[other] Nada pendiente. Tu próximo repaso es dentro de { $count } horas.
    }
chess_next_review_days =
    { $count ->
        [one] Nada pendiente. Tu próximo repaso es dentro de { $count } día.
       *[other] Nada pendiente. Tu próximo repaso es dentro de { $count } días.
    }
chess_future_day = Ese día aún no ha llegado.
chess_daily_missing = El problema de este día falta en esta copia de la aplicación.
chess_unplayable = Este problema no se puede jugar: { $cause }. Tu progreso está a salvo.
chess_archive_unreadable = No se pudieron leer tus resultados y repasos antiguos, que quedan como estaban. { $cause }
chess_open_library = Abrir la biblioteca
chess_choose_another_theme = Elegir otro tema
chess_play_rated = Jugar puntuados
chess_review_early = Repasar ya
chess_play_today = Jugar el de hoy

chess_unsaved_full = El almacenamiento está lleno.
chess_unsaved_blocked = El almacenamiento está bloqueado.
chess_unsaved_newer = Lo guardado es de una versión más reciente de Triptych.
chess_database_blocked = La base de datos está bloqueada.

chess_help_example = Las blancas ganan llevando el caballo a c7. Ataca a la vez al rey y a la torre, y la captura cuando el rey se mueve.
chess_help_moving = Juegas con el bando de abajo. Toca una pieza y luego una casilla, o arrástrala hasta ella.
chess_help_goal = Encuentra la única jugada que gana o que salva una partida perdida. Tu rival responde, y sigues hasta que la ventaja sea evidente. Vale cualquier jaque mate.
chess_help_wrong = Una jugada errónea se deshace. Pulsa «¿Por qué no?» para ver cómo se castigaría.
chess_help_rating = Para tu Elo y tus repasos cuenta el primer intento. Una jugada errónea, una pista o ver la solución lo convierten en fallo.
chess_keys_typing = Cf3, Enter
chess_keys_arrows = Flechas
chess_keys_enter = Enter
chess_keys_escape = Esc
chess_keys_left = Izquierda
chess_keys_right = Derecha
chess_key_type = Hacer una jugada: basta con escribirla
chess_key_move_around = Recorrer el tablero, tras llegar a él con Tab
chess_key_pick_up = Tomar o soltar una pieza
chess_key_solution = Ver la solución
chess_key_next = Problema siguiente
chess_key_previous = Problema anterior
chess_key_step_back = Retroceder, una vez resuelto
chess_key_step_forward = Avanzar, una vez resuelto
chess_key_flip = Girar el tablero
chess_key_list = Lista de problemas
chess_key_entry = Ir al campo de la jugada
chess_key_read = Leer las piezas

chess_board_label = Tablero de ajedrez, con las { LOWER($side) } abajo
chess_square_empty = vacía
chess_square_just_moved = última jugada
chess_square_in_check = en jaque
chess_square_hint = pista
chess_square_selected = casilla seleccionada
chess_square_legal = jugada legal
chess_say_heading = { $heading }.
chess_say_piece = { $role } { $square }
chess_say_army = { $side }: { $pieces }.
chess_say_move = { $side }: { $role } de { $from } a { $to }
chess_say_capture = { $side }: { $role } de { $from } captura { $taken } en { $to }
chess_say_en_passant = { $side }: peón de { $from } captura al paso en { $to }
chess_say_kingside = { $side }: enroque corto
chess_say_queenside = { $side }: enroque largo
chess_say_promotion = { $deed }, corona { $role }
chess_say_quiet = { $deed }.
chess_say_check = { $deed }, jaque.
chess_say_mate = { $deed }, jaque mate.

chess_form_first = Tu primer problema.
chess_form_in_a_row = { $count } seguidos a la primera
chess_form_overall = Llevas { $won } de { $tried } a la primera

chess_aside_moves = Jugadas
chess_aside_no_moves = Aquí verás las jugadas que encuentres.
chess_aside_tries = Primeros intentos recientes
chess_settings_link = Tablero y piezas

chess_first_move = Sigue la flecha: toca la pieza y luego su casilla.
chess_first_next = Eso gana. Pulsa Siguiente para otro.
chess_first_alone = Ahora tú. ¿Te atascas? Pulsa Pista.
