sudoku_level_title =
    Nivel { $level } · { $level ->
        [1] Inicial
        [2] Suave
        [3] Fácil
        [4] Moderado
        [5] Medio
        [6] Enredado
        [7] Difícil
        [8] Experto
        [9] Maestro
       *[10] Extremo
    }
sudoku_level_meaning =
    { $fewest }–{ $most } números. { $level ->
        [1] Últimas casillas y únicos en cajas.
        [2] Únicos en cajas.
        [3] Únicos en filas y columnas.
        [4] Únicos desnudos y primeros patrones.
        [5] Apuntadores y caja-línea.
        [6] Pares, tríos y X-Wings.
        [7] Rascacielos, cometas y wings.
        [8] Rectángulos, W-Wings y wings grandes.
        [9] Conjuntos casi bloqueados y bucles.
       *[10] Cadenas largas y Medusa 3D.
    }
sudoku_level_spoken = { $title }. { $meaning }
sudoku_daily_level = Diario · Nivel { $level }

sudoku_home_new = Diez niveles de pura lógica
sudoku_home_solved = Nivel { $level } · Resuelto
sudoku_home_time = Nivel { $level } · { $time }
sudoku_games_link = Partidas
sudoku_history = Historial
sudoku_techniques = Técnicas
sudoku_import_link = Importar

sudoku_board = Tablero de sudoku
sudoku_making_puzzle = Creando un sudoku…
sudoku_error_count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
sudoku_full_but_wrong = Tablero lleno, pero con errores
sudoku_paused = En pausa
sudoku_paused_manual = El reloj está parado.
sudoku_paused_automatic = Toca o pulsa una tecla para seguir.
sudoku_resume = Seguir

sudoku_undo = Deshacer
sudoku_redo = Rehacer
sudoku_notes = Notas
sudoku_hint = Pista
sudoku_check = Revisar
sudoku_pause = Pausa
sudoku_erase = Borrar
sudoku_fill_notes = Rellenar
sudoku_fill_all_notes = Rellenar las notas
sudoku_auto_notes = Autonotas
sudoku_auto_candidates = Candidatos automáticos
sudoku_digit_first = Fijar número
sudoku_pad = Teclado numérico
sudoku_digits_left =
    { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
sudoku_restart = Reiniciar
sudoku_restart_title = ¿Reiniciar este sudoku?
sudoku_restart_message = Se borrarán tus números, notas y colores. El reloj y la cuenta de errores continúan.

sudoku_set_aside = Tu otra partida queda en Partidas en curso.
sudoku_choose_a_cell = Elige una casilla y luego su número.
sudoku_notes_are_off = Los candidatos están desactivados en Preferencias.
sudoku_conflict = El { $digit } choca con otra casilla.
sudoku_undone = Cambio deshecho en { $cell }.
sudoku_redone = Cambio rehecho en { $cell }.
sudoku_all_right = Por ahora, todo el tablero está bien.

sudoku_panel = Ayuda con este tablero
sudoku_where_to_look = Dónde mirar
sudoku_show_more = Ver más
sudoku_show_answer = Ver respuesta
sudoku_apply = Aplicar
sudoku_learn = Aprender esta técnica
sudoku_wrong_digits =
    { $count ->
        [one] { $count } número erróneo
       *[other] { $count } números erróneos
    }
sudoku_wrong_digits_advice = Puedes volver a justo antes del primer error, o buscarlo por tu cuenta.
sudoku_go_back = Volver

sudoku_new_game = Nueva partida
sudoku_difficulty = Dificultad
sudoku_start = Empezar
sudoku_daily_puzzle = Sudoku del día
sudoku_menu = Menú
sudoku_preferences = Preferencias
sudoku_share = Compartir
sudoku_print = Imprimir

sudoku_help_figure = Una casilla con su fila, su columna y su caja sombreadas
sudoku_help_goal = Llena el tablero de modo que cada fila, columna y caja contenga una vez cada número del 1 al 9. Nunca hace falta adivinar.
sudoku_help_entry = Elige una casilla y luego un número. Con Fijar número, elige primero el número y toca cada casilla donde va. Notas sirve para apuntar números pequeños.
sudoku_help_errors = Un número que rompe una regla se marca, y cuenta como error si lo dejas. Pista enseña el siguiente paso y Revisar encuentra errores; si usas alguno, la partida no marca récord.
sudoku_keys_move = Flechas
sudoku_help_move = Moverse
sudoku_keys_digit = 1–9
sudoku_help_digit = Poner un número
sudoku_keys_note = Mayús+1–9
sudoku_help_note = Poner una nota
sudoku_keys_erase = Supr

sudoku_solved = Resuelto
sudoku_solved_again = Resuelto otra vez
sudoku_solved_with_hints = Resuelto con pistas
sudoku_solved_with_check = Resuelto con Revisar
sudoku_time = Tiempo
sudoku_errors = Errores
sudoku_new_best = Nuevo récord
sudoku_level_bests =
    { $errors ->
        [one] Récords del nivel { $level }: { $time }, { $errors } error.
       *[other] Récords del nivel { $level }: { $time }, { $errors } errores.
    }
sudoku_help_sets_no_bests = No hay récord al repetir, ni con pistas o Revisar.
sudoku_continued_sets_no_bests = Una partida empezada en otro lugar no marca récords.
sudoku_next_game = Otra partida

sudoku_daily_title = Sudoku del día
sudoku_getting_puzzle = Cargando el sudoku…
sudoku_not_out_yet = El sudoku del { $day } aún no está disponible. Vuelve ese día.
sudoku_link_cut = Este enlace está incompleto: no contiene las 81 casillas de un sudoku.
sudoku_link_no_solution = El sudoku de este enlace no tiene solución. Pega el enlace en Importar para ver dónde falla.
sudoku_link_several_solutions = El sudoku de este enlace tiene más de una solución. Pega el enlace en Importar para ver dónde.
sudoku_link_full = El tablero de este enlace ya está lleno: no hay nada que resolver.
sudoku_go_to_game = Ir a mi partida
sudoku_daily_solved = Reto resuelto
sudoku_solved_board = El sudoku resuelto
sudoku_my_game = Mi partida

sudoku_games_title = Partidas en curso
sudoku_games_empty = No hay partidas en curso. Las que dejes a medias te esperarán aquí.
sudoku_games_daily = Diario · { $date }
sudoku_games_progress =
    { $count ->
        [one] Falta { $count } casilla
       *[other] Faltan { $count } casillas
    }
sudoku_games_progress_timed =
    { $count ->
        [one] Falta { $count } casilla · { $time }
       *[other] Faltan { $count } casillas · { $time }
    }
sudoku_games_on_board = En el tablero
sudoku_continue = Continuar
sudoku_give_up = Abandonar
sudoku_give_up_title = ¿Abandonar esta partida?
sudoku_give_up_message = Se perderán sus números y notas. Tus otras partidas, el historial y los récords se conservan.
sudoku_play = Jugar sudoku

sudoku_history_title = Historial de Sudoku
sudoku_history_empty = No hay partidas terminadas. Resuelve un sudoku y su tiempo aparecerá aquí.
sudoku_show = Ver
sudoku_show_level = Ver nivel
sudoku_all_levels = Todos los niveles
sudoku_games_played = Partidas
sudoku_best_time = Mejor tiempo
sudoku_average_time = Tiempo medio
sudoku_average_errors = Media de errores
sudoku_average = { NUMBER($value, minimumFractionDigits: 1) }
sudoku_none_yet = Aún nada
sudoku_archive_included =
    { $count ->
        [one] Estas cifras incluyen { $count } partida antigua del archivo.
       *[other] Estas cifras incluyen { $count } partidas antiguas del archivo.
    }
sudoku_archive_unread = No se pudo leer el archivo de partidas antiguas, así que el total y los promedios no las incluyen.
sudoku_chart_label = Tiempos de { $quickest } a { $slowest }
sudoku_chart_caption =
    { $count ->
        [one] Tiempo de la última partida
       *[other] Tiempos y tendencia de las últimas { $count } partidas
    }
sudoku_finished_games = Partidas terminadas
sudoku_date = Fecha
sudoku_level = Nivel
sudoku_best = Récord
sudoku_replay = Repetir
sudoku_mark_replay = Repetida
sudoku_mark_continued = Empezada fuera
sudoku_mark_hints = Pistas
sudoku_mark_check = Revisada

sudoku_techniques_introduction = Estos son los pasos que usan las pistas, del primero que necesitarás al último.
sudoku_working_example = Preparando el ejemplo…
sudoku_no_such_technique = No hay ninguna técnica con ese nombre.
sudoku_all_techniques = Todas las técnicas
sudoku_worked_example = El ejemplo resuelto
sudoku_example = Ejemplo
sudoku_stage_look = Mirar
sudoku_stage_pattern = Patrón
sudoku_stage_result = Efecto
sudoku_legend_primary = El patrón, o supuesto verdadero
sudoku_legend_secondary = Su otra parte, o supuesto falso
sudoku_legend_removed = Descartado
sudoku_legend_placed = Demostrado
sudoku_legend_links = Una flecha continua se lee «si esto es falso, aquello es verdadero». Una discontinua, «si esto es verdadero, aquello es falso».
sudoku_next_lesson = Sigue: { $technique }
sudoku_back_to_game = Volver a mi partida

sudoku_preferences_title = Preferencias de Sudoku
sudoku_preferences_play = Juego
sudoku_default_difficulty = Dificultad por defecto
sudoku_candidates = Candidatos
sudoku_candidates_manual = Manual
sudoku_candidates_auto = Automático
sudoku_candidates_off = No
sudoku_digit_first_hint = Elige un número y luego las casillas donde va
sudoku_show_timer = Mostrar el reloj
sudoku_idle = Pausa automática
sudoku_idle_hint = Tras estos minutos sin jugar
sudoku_idle_refused = El tiempo sin jugar debe ser un número entero de minutos, desde 1.
sudoku_colours = Colores
sudoku_dark_mode = Modo oscuro
sudoku_highlight_colour = Color de resaltado
sudoku_error_colour = Color de error
sudoku_usual_colours = Restablecer colores
sudoku_shortcuts_advice = Elige un atajo y pulsa sus nuevas teclas.
sudoku_usual_shortcuts = Restablecer atajos
sudoku_shortcut_label = { $command }: { $keys }
sudoku_press_keys = Pulsa teclas…
sudoku_no_keys = Ninguno
sudoku_keys_rebound = El atajo de { $command } ahora es { $keys }.
sudoku_keys_taken = { $keys } ya es el atajo de { $command }.
sudoku_keys_of_board = { $keys } hace falta para jugar en el tablero.
sudoku_keys_of_browser = El navegador se reserva { $keys }.
