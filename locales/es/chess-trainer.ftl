chess_front_start = Empezar a jugar
chess_trainer_label = Entrenador
chess_link_rated_new = Problemas a tu medida
chess_link_rated = Tu Elo es { $rating }
chess_link_daily = Diario
chess_link_daily_open = Un problema al día
chess_link_daily_solved = Resuelto hoy
chess_link_review =
    { $count ->
        [0] Nada pendiente
        [one] { $count } pendiente
       *[other] { $count } pendientes
    }
chess_link_review_unknown = Problemas que fallaste
chess_link_themes = Practica un tema
chess_link_themes_weakest = Punto débil: { $theme }
chess_link_storm = Tres minutos contra el reloj
chess_link_streak = ¿Hasta dónde sin fallar?
chess_link_cycles = Una serie, cada vez más rápido
chess_link_run_begun =
    { $count ->
        [one] En curso: { $count } resuelto
       *[other] En curso: { $count } resueltos
    }
chess_link_run_best = Tu récord es { $count }
chess_link_dashboard = Mira tu progreso

chess_themes = Temas
chess_group_tactics = Táctica y defensa
chess_group_mates = Mates
chess_group_patterns = Patrones de mate
chess_group_phases = Fases y finales
chess_theme_count =
    { $count ->
        [0] Sin problemas
        [one] { $count } problema
       *[other] { $count } problemas
    }
chess_theme_count_partly_here =
    { $count ->
        [one] { $count } problema, { $here } sin conexión
       *[other] { $count } problemas, { $here } sin conexión
    }
chess_themes_uncounted = No se pudieron contar todos los problemas. { $cause }
chess_own_collections = Tus colecciones

chess_dashboard = Estadísticas
chess_dashboard_empty = Juega unos cuantos problemas y aquí verás tu Elo y tus temas más fuertes y más débiles.
chess_stat_rating = Elo
chess_stat_puzzles = Problemas
chess_stat_first_try = A la primera
chess_stat_due = Repasos
chess_percent = { $percent } %
chess_only_rated = Solo los problemas puntuados cambian tu Elo.
chess_provisional = El signo de interrogación desaparece cuando juegas lo suficiente para que tu Elo se estabilice.
chess_chart_label =
    { $count ->
        [one] Tu Elo pasó de { $from } a { $to } en { $count } problema puntuado
       *[other] Tu Elo pasó de { $from } a { $to } en { $count } problemas puntuados
    }
chess_latest_rated = Últimos puntuados
chess_strongest = Temas más fuertes
chess_weakest = Temas más débiles
chess_unranked = Un tema aparece aquí cuando has intentado tres de sus problemas.
chess_choose_theme = Elegir un tema

chess_progress_empty = Resuelve unos cuantos problemas y aquí verás tu Elo y tus récords.
chess_stat_best_rating = Mejor Elo
chess_stat_best_storm = Mejor Tormenta
chess_stat_best_streak = Mejor Racha
