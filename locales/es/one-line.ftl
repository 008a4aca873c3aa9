line_pitch = Toca cada punto y cada figura sin levantar el dedo.
line_standing = Nivel { $level } de { $last } · { $chapter }
line_standing_beside = Nivel { $level } · { $chapter }
line_all_solved = Superaste los { $count } niveles. Hay más en Infinito.
line_levels = Mapa
line_back_to_map = Volver al mapa
line_map_chapters = Capítulos
line_side_chapter = Capítulo extra
line_opens_after = Se abre tras el nivel { $level }
line_map_stop =
    { $state ->
        [locked] { $chapter }, capítulo bloqueado
       *[open] { $chapter }, { $solved } de { $count } resueltos
    }
line_daily = Diario
line_endless = Infinito
line_editor = Editor
line_my_levels = Mis niveles
line_other_ways = Más formas de jugar
line_front_daily = Un nivel al día
line_front_daily_begun = Empezado hoy
line_front_daily_solved = Resuelto hoy
line_front_endless = Siempre un nivel nuevo
line_front_mine =
    { $count ->
        [0] Aún ninguno
        [one] { $count } guardado
       *[other] { $count } guardados
    }
line_progress_none = Supera un nivel y aquí verás tu avance por los capítulos.
line_solved_count = { $solved } de { $count } resueltos
line_solved_meter = Niveles resueltos
line_chapter_score = { $solved } de { $count }
line_play_level = Jugar nivel { $level }
line_tile =
    { $state ->
        [locked] Nivel { $level }, { $name }, bloqueado
        [solved] Nivel { $level }, { $name }, resuelto
       *[open] Nivel { $level }, { $name }, abierto
    }

line_chapter =
    { $chapter ->
       *[first-lines] Primeros trazos
        [doors] Salas y puertas
        [tiles] Baldosas
        [honeycomb] El panal
        [courtyards] Patios
        [rings] Anillos
        [patchwork] Retazos
        [glass] Vitrales
        [nests] Nidos
        [labyrinth] El laberinto
        [numbers] Números
        [keys] Llaves
        [currents] Corrientes
        [crossroads] Encrucijadas
        [clockwork] Relojería
        [whirlpools] Remolinos
        [orrery] El planetario
    }
line_chapter_idea =
    { $chapter ->
       *[first-lines] Toca todos los puntos, pasa una vez por cada figura y evita el rojo.
        [doors] Cruza una sala cuantas veces quieras, pero cada puerta solo una.
        [tiles] Las figuras que se tocan forman un laberinto. No olvides ninguna baldosa.
        [honeycomb] La línea debe acabar en la figura marcada: planea desde el final.
        [courtyards] El terreno libre nunca se gasta. Vuelve a él y sal por otro lado.
        [rings] Si das la vuelta entera, separas lo de dentro de lo de fuera.
        [patchwork] Una figura larga tiene muchas vecinas, y solo puede unir dos.
        [glass] El inicio no está marcado. Busca los extremos antes de empezar.
        [nests] Una puerta dentro de una figura sigue estando dentro. Termina cada figura antes de salir.
        [labyrinth] Todo a la vez, y apenas sobra un trazo.
        [numbers] Toca los números en orden y esquiva los que van después.
        [keys] Una reja es un muro hasta que tocas su llave.
        [currents] Cruza las flechas solo en el sentido que indican.
        [crossroads] Una figura con dos aros pide dos visitas.
        [clockwork] Números y llaves: el orden decide qué rejas están abiertas.
        [whirlpools] Flechas y segundas visitas: busca el rodeo para volver.
        [orrery] Números, llaves, flechas y segundas visitas, todo girando a la vez.
    }
line_lesson =
    { $level ->
        [1] Traza una línea del aro al otro punto, pasando por el cuadrado.
        [2] Nunca toques el rojo.
        [3] Entra en cada figura, pero solo una vez.
        [4] Una vez que cruzas, no hay vuelta atrás.
        [5] Si sales de esta figura, no podrás volver a entrar.
        [6] Cruza por un puente y termina en el otro.
        [7] Una sala con una sola puerta es para terminar.
        [8] Pasa directamente de una figura a la siguiente.
        [9] Termina lo de fuera antes de entrar.
        [10] Ve con calma. No hay reloj.
        [11] El terreno libre se puede cruzar una y otra vez.
       *[12] Busca la ruta entera antes de trazar.
    }
line_level = Nivel { $level }
line_level_title = { $level }. { $name }
line_locked = Se abre al resolver el nivel { $level }.
line_locked_beside = En un capítulo extra hay tres niveles abiertos a la vez. Resuelve cualquiera para abrir otro.
line_chapter_damaged = No se pudieron leer los niveles de «{ $chapter }». Tu progreso está a salvo.
line_new_branch = Nuevo capítulo extra: { $chapter }
line_next_level = Siguiente
line_next_chapter = Nuevo capítulo
line_ending = El final
line_ending_title = Punto final
line_ending_picture = Una línea que recorre todos los capítulos
line_ending_heading = Ni una línea de más
line_ending_text = Empezaste con dos puntos y un cuadrado, y acabas de trazar la salida del laberinto. Era la última página del libro, pero no hay último nivel.
line_ending_endless = Jugar a Infinito
line_ending_daily = Nivel de hoy
line_ending_editor = Crea el tuyo

line_picture = Imagen
line_pictures_of = Imágenes de «{ $chapter }»
line_picture_of = La línea que resolvió «{ $name }»
line_picture_none = Supera este nivel y su imagen se guardará aquí.
line_picture_share = Compartir
line_picture_save = Guardar
line_picture_previous = Imagen anterior
line_picture_next = Imagen siguiente
line_picture_failed = El navegador no pudo crear la imagen. Tu victoria está a salvo.

line_endless_intro = Cada nivel se crea solo para ti, con solución comprobada.
line_endless_name =
    { $difficulty ->
        [1] Suave
        [2] Fácil
        [3] Enredado
        [4] Difícil
       *[5] Diabólico
    }
line_endless_promise =
    { $difficulty ->
        [1] Casi basta con ir con cuidado.
        [2] Hay un desvío engañoso.
        [3] Mira antes de trazar.
        [4] Planea toda la ruta.
       *[5] Casi ninguna línea gana.
    }
line_wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
line_getting_ready = Preparando el nivel…
line_none_made = Esta vez no se pudo crear un nivel. Tu progreso está a salvo.
line_daily_too_early = Ese día aún no ha llegado.
line_daily_today = Jugar el nivel de hoy

line_board = Tablero. Las flechas mueven el lápiz, Espacio lo apoya y lo levanta, y L describe el entorno.
line_difficulty = Dificultad { $difficulty } de 5
line_goal_dots = Toca cada punto con una sola línea.
line_goal_shapes = Pasa una vez por cada figura.
line_goal_shapes_final = Pasa una vez por cada figura. Termina en la de cuadros.
line_goal_both = Toca cada punto y pasa una vez por cada figura.
line_goal_both_final = Toca cada punto, pasa una vez por cada figura y termina en la de cuadros.
line_goal_several_rules = Toca cada punto y visita cada figura. «Cómo jugar» explica los símbolos.
line_dots =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
line_shapes =
    { $count ->
        [one] { $count } figura
       *[other] { $count } figuras
    }
line_left =
    { $count ->
        [0] No falta nada
        [one] Falta { $things }
       *[other] Faltan { $things }
    }
line_left_spoken =
    { $count ->
        [0] No falta nada.
        [one] Falta { $things }.
       *[other] Faltan { $things }.
    }
line_missed = La línea se saltó { $things }.
line_touched_red = La línea tocó el rojo.
line_went_back = La línea volvió a entrar en una figura.
line_left_final = La línea salió de la figura final.
line_left_board = La línea salió del tablero.
line_out_of_order = Ese número iba más tarde.
line_closed_gate = Esa reja necesita antes su llave.
line_wrong_way = La línea fue contra una flecha.
line_third_visit = Esa figura solo admite dos visitas.
line_start_again = Toca el tablero para reintentar.
line_step_back_or_start_again = Retrocede, o toca para reintentar.
line_start_again_by_keys = Retroceso da un paso atrás y Espacio reinicia.
line_hopeless_start = Desde ese inicio no se puede ganar.
line_won = Resuelto de un trazo.
line_resting = Sigue desde la punta o retrocede.
line_lift = Suelta y listo.
line_away_from_tip = Sigue desde la punta de la línea o pulsa Repetir.
line_relaxed_on = Relajado: levanta el dedo, sigue desde la punta o retrocede.
line_relaxed_off = Ahora la línea termina al levantar el dedo.
line_restart = Repetir
line_step_back = Atrás
line_options = Opciones
line_skip = Saltar este nivel
line_edit_copy = Editar copia
line_all_settings = Más ajustes
line_solved = Resuelto
line_play_again = Otra vez
line_settings_drawing = Trazo
line_relaxed = Relajado
line_relaxed_hint = Levanta el dedo, sigue desde la punta o retrocede
line_raised = Trazar por encima del dedo
line_raised_hint = Para que el pulgar no tape la punta

line_first_press = Mantén pulsado el punto del aro.
line_first_shape = Sin soltar, entra en el cuadrado.
line_first_dot = Ahora sigue hasta el otro punto.
line_first_lift = Eso es todo. ¡Suelta!

line_stat_tries = Intentos
line_stat_hints = Pistas
line_stat_chapter = Capítulo
line_compared_first = Esa es la marca a batir en este nivel.
line_compared_new_best = Nuevo récord aquí. Antes: { $result }.
line_compared_equal = Igualas tu récord aquí.
line_compared_best = Tu récord aquí: { $result }.
line_compared_run =
    { $count ->
        [one] { $count } nivel a la primera y sin pistas.
       *[other] { $count } niveles seguidos a la primera y sin pistas.
    }
line_compared_under =
    { $tries ->
        [one] Mejor que tu promedio de { $tries } intento en esta dificultad.
       *[other] Mejor que tu promedio de { $tries } intentos en esta dificultad.
    }
line_compared_average =
    { $tries ->
        [one] Tu promedio en esta dificultad es de { $tries } intento.
       *[other] Tu promedio en esta dificultad es de { $tries } intentos.
    }

line_hint = Pista
line_hint_next = Otra pista
line_hint_line = Ver línea
line_hint_hide = Ocultar
line_hint_waiting = Pensando…
line_hint_none = No hay pista: no se encontró una línea ganadora para este nivel.
line_hint_start = Empieza en el aro.
line_hint_can_win = Por ahora vas bien.
line_hint_avoid = No vayas ahí todavía.
line_hint_lost = Ahí se perdió la línea.
line_hint_set_off = Sal por aquí.
line_hint_go_on = Sigue por aquí.
line_hint_wrong_turn = Mejor ve por aquí.
line_hint_wrong_start = Mejor empieza aquí.
line_hint_trace = Sigue esta línea para ganar.
line_hint_trace_on = Desde la punta, sigue esta línea para ganar.

line_why_one_door = Esta sala solo tiene una puerta: la línea empieza o acaba aquí.
line_why_one_neighbour = Esta figura solo tiene una entrada: la línea empieza o acaba aquí.
line_why_only_start = Aquí no hay salida, y la línea debe acabar en otro lugar.
line_why_two_neighbours = Esta figura solo tiene dos entradas: para cruzarla se usan ambas.
line_why_ends_in_final = La línea debe acabar en la figura a cuadros: resérvale un camino.
line_why_lowest_number_first = Este número va primero: tócalo antes que los demás.
line_why_key_before_gate = Esta reja no se abre sin su llave: búscala primero.
line_why_no_way_back = Estas flechas no dejan volver: piensa antes de cruzar.
line_why_leave_and_return = Esta figura pide dos visitas: deja un camino de vuelta.
line_why_shapes_are_spent = Cada figura se cierra tras de ti: no dejes nada aislado.
line_why_nothing_is_spent = Aquí nada se cierra tras de ti: vale cualquier orden.
line_why_cut_off = Desde la marca no hay camino a lo resaltado.
line_why_two_ends = Desde la marca quedan dos callejones, y solo hay un final.
line_why_final_too_soon = De la figura a cuadros no se sale: déjala para el final.
line_why_key_out_of_reach = Desde la marca no se llega a la llave de esta reja.
line_why_number_out_of_reach = Desde la marca no se llega a este número en su turno.
line_why_behind_arrows = Desde la marca, las flechas impiden llegar a lo resaltado.
line_why_no_second_visit = Desde la marca, esta figura no puede tener sus dos visitas.
line_why_no_way_on = Desde la marca, todo camino deja algo sin tocar.
line_why_no_trap = No hay trampas a la vista.

line_mark_at = Posición de la marca: { $way }.
line_pen_down = Lápiz apoyado.
line_pen_up = Lápiz levantado.
line_on_red = Sobre rojo.
line_on_open_ground = En terreno libre.
line_in_shapes = En { $shapes }.
line_thing_edge = el borde del tablero
line_thing_red = rojo
line_thing_dot = un punto
line_thing_number = el punto número { $order }
line_thing_key = la llave { $key }
line_thing_numbered_key = el punto número { $order }, que es la llave { $key }
line_thing_early = { $dot }, cuyo turno no ha llegado
line_thing_gate = la reja cerrada de la llave { $key }
line_thing_arrow_with = una flecha a favor
line_thing_arrow_against = una flecha en contra
line_thing_twice =
    { $left ->
        [0] { $shape }, en su segunda visita
        [1] { $shape }, que pide una visita más
       *[2] { $shape }, que pide dos visitas
    }
line_thing_shape =
    { $kind ->
        [final] la figura final { $number }
       *[plain] la figura { $number }
    }
line_thing_spent =
    { $kind ->
        [final] la figura final { $number }, ya cerrada
       *[plain] la figura { $number }, ya cerrada
    }
line_thing_way_out =
    { $kind ->
        [final] la salida de la figura final { $number }
       *[plain] la salida de la figura { $number }
    }
line_up = Arriba
line_right = Derecha
line_down = Abajo
line_leftwards = Izquierda
line_touching = { $heading }: { $thing }.
line_sighting =
    { $steps ->
        [one] { $heading }: { $thing }, a { $steps } paso.
       *[other] { $heading }: { $thing }, a { $steps } pasos.
    }
line_steps_up = { $steps } hacia arriba
line_steps_right = { $steps } a la derecha
line_steps_down = { $steps } hacia abajo
line_steps_left = { $steps } a la izquierda
line_steps_none = aquí
line_nearest = Lo más cercano es { $thing }: { $way }.
line_nearest_none = No falta nada: levanta el lápiz para terminar.
line_route_point = Posición: { $start }.
line_route = Inicio: { $start }. Recorrido: { $legs }.
line_route_then = { $before }, luego { $next }

line_rule_dots = Traza una línea que toque todos los puntos y suelta. Puede cruzarse a sí misma.
line_rule_shapes = Visita cada figura una vez. Al salir de ella, queda coloreada y cerrada.
line_rule_red = Nunca toques el rojo.
line_rule_final = Si hay una figura a cuadros, la línea debe terminar en ella.
line_rule_order = Toca los puntos numerados de menor a mayor. Tocar uno antes de tiempo rompe la línea.
line_rule_gate = Una reja es roja hasta que tocas la llave con su mismo símbolo.
line_rule_twice = Visita dos veces las figuras con dos aros: sal y vuelve a entrar.
line_rule_one_way = Cruza una fila de flechas solo en el sentido que indican.
line_rule_more = Retrocede sobre la línea para borrarla. Un aro discontinuo sugiere dónde empezar. Se perdona un leve temblor sobre el borde de una figura.
line_keys_arrows = Flechas
line_keys_shift_arrows = Mayús + flechas
line_keys_diagonal = Inicio, Fin, Re Pág, Av Pág
line_keys_pen = Espacio o Enter
line_keys_backspace = Retroceso
line_move_pen = Mover el lápiz
line_move_pen_a_little = Moverlo un poco
line_move_pen_diagonally = Moverlo en diagonal
line_toggle_pen = Apoyar o levantar el lápiz
line_look_around = Mirar alrededor
