game_short_sudoku = Sudoku
game_short_chess = Ajedrez
game_short_one_line = Una línea

today_title = Hoy
today_play = Jugar
today_continue = Continuar
today_solved = Resuelto
today_daily_label = Reto diario de { $game }: { $state }
streak_none = Resuelve uno para empezar una racha.
streak_safe =
    { $days ->
        [one] Racha de { $days } día, a salvo por hoy.
       *[other] Racha de { $days } días, a salvo por hoy.
    }
streak_to_keep =
    { $days ->
        [one] Racha de { $days } día. Resuelve uno y sigue.
       *[other] Racha de { $days } días. Resuelve uno y sigue.
    }
streak_rescue =
    { $days ->
        [one] Racha de { $days } día. Termina el reto de { $game } de ayer para salvarla.
       *[other] Racha de { $days } días. Termina el reto de { $game } de ayer para salvarla.
    }

daily_solved = Resuelto
daily_solved_with = Resuelto · { $detail }
daily_effort_and_help = { $effort }, { $help }
daily_tries =
    { $count ->
        [1] a la primera
       *[other] { $count } intentos
    }
daily_hints =
    { $count ->
        [0] sin pistas
        [one] { $count } pista
       *[other] { $count } pistas
    }
daily_solution_shown = solución vista
daily_killer = Killer del día
daily_killer_share_title = Killer del día de Triptych, { $date }
daily_share = Compartir
daily_share_title = Reto diario de Triptych: { $game }, { $date }
daily_share_with_streak =
    { $days ->
        [one] { $result } · Racha de { $days } día
       *[other] { $result } · Racha de { $days } días
    }

calendar_link = Calendario
calendar_title = Retos diarios
calendar_first_weekday = 1
calendar_previous = Mes anterior
calendar_next = Mes siguiente
calendar_day = Día
calendar_day_started = { $day }, reto de { $game } empezado
calendar_day_solved = { $day }, reto de { $game } resuelto
calendar_streak = Racha
calendar_best_streak = Mejor racha
calendar_days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
calendar_rule = Un día suma a la racha si resuelves cualquiera de sus retos ese mismo día.
