chess_front_start = Começar a jogar
chess_trainer_label = Treino
chess_link_rated_new = Problemas para o seu nível
chess_link_rated = Seu rating é { $rating }
chess_link_daily = Diário
chess_link_daily_open = Um problema por dia
chess_link_daily_solved = Resolvido hoje
chess_link_review =
    { $count ->
        [0] Nada pendente
       *[other] { $count } para rever
    }
chess_link_review_unknown = Os que você errou
chess_link_themes = Pratique um tema
chess_link_themes_weakest = Ponto fraco: { $theme }
chess_link_storm = Três minutos contra o relógio
chess_link_streak = Até onde sem errar?
chess_link_cycles = Uma série, cada vez mais rápido
chess_link_run_begun =
    Em curso: { $count ->
        [1] { $count } acerto
       *[other] { $count } acertos
    }
chess_link_run_best = Seu recorde é { $count }
chess_link_dashboard = Veja seu progresso
chess_themes = Temas
chess_group_tactics = Tática e defesa
chess_group_mates = Mates
chess_group_patterns = Padrões de mate
chess_group_phases = Fases e finais
chess_theme_count =
    { $count ->
        [0] Sem problemas
        [1] { $count } problema
       *[other] { $count } problemas
    }
chess_theme_count_partly_here =
    { $count ->
        [1] { $count } problema
       *[other] { $count } problemas
    }, { $here } offline
chess_themes_uncounted = Não foi possível contar todos os problemas. { $cause }
chess_own_collections = Suas coleções
chess_dashboard = Painel
chess_dashboard_empty = Jogue alguns problemas para ver aqui seu rating e seus temas mais fortes e mais fracos.
chess_stat_rating = Rating
chess_stat_puzzles = Problemas
chess_stat_first_try = De primeira
chess_stat_due = A rever
chess_percent = { $percent }%
chess_only_rated = Só os problemas ranqueados mudam seu rating.
chess_provisional = A interrogação some quando você joga o bastante para o rating se firmar.
chess_chart_label =
    Seu rating foi de { $from } a { $to } em { $count ->
        [1] { $count } problema ranqueado
       *[other] { $count } problemas ranqueados
    }
chess_latest_rated = Últimos ranqueados
chess_strongest = Temas mais fortes
chess_weakest = Temas mais fracos
chess_unranked = Um tema aparece aqui depois que você tenta três problemas dele.
chess_choose_theme = Escolher um tema
chess_progress_empty = Resolva alguns problemas para ver aqui seu rating e seus recordes.
chess_stat_best_rating = Maior rating
chess_stat_best_storm = Melhor Storm
chess_stat_best_streak = Melhor Streak
