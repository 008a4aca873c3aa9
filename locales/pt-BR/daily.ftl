game_short_sudoku = Sudoku
game_short_chess = Xadrez
game_short_one_line = Uma Linha
today_title = Hoje
today_play = Jogar
today_continue = Continuar
today_solved = Resolvido
today_daily_label = Desafio diário de { $game }: { $state }
streak_none = Resolva um e comece uma sequência.
streak_safe =
    { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }. Hoje já valeu.
streak_to_keep =
    { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }. Resolva um para manter.
streak_rescue =
    { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }. Para manter, termine o de ontem: { $game }.

daily_solved = Resolvido
daily_solved_with = Resolvido · { $detail }
daily_effort_and_help = { $effort }, { $help }
daily_tries =
    { $count ->
        [1] de primeira
       *[other] { $count } tentativas
    }
daily_hints =
    { $count ->
        [0] sem dicas
        [1] { $count } dica
       *[other] { $count } dicas
    }
daily_solution_shown = solução vista
daily_killer = Killer do dia
daily_killer_share_title = Killer do dia no Triptych, { $date }
daily_share = Compartilhar
daily_share_title = Desafio diário do Triptych: { $game }, { $date }
daily_share_with_streak =
    { $result } · { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }

calendar_link = Calendário
calendar_title = Desafios diários
calendar_first_weekday = 7
calendar_previous = Mês anterior
calendar_next = Próximo mês
calendar_day = Dia
calendar_day_started = { $day }, { $game }: começado
calendar_day_solved = { $day }, { $game }: resolvido
calendar_streak = Sequência
calendar_best_streak = Recorde
calendar_days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
calendar_rule = Um dia entra na sequência quando você resolve qualquer desafio dele no próprio dia.
