chess_mode_storm = Storm
chess_mode_streak = Streak
chess_mode_cycles = Ciclos
chess_storm_rules = Resolva o máximo de problemas, cada vez mais difíceis, em três minutos. Um erro custa { $penalty } segundos. Combos de 5, 12, 20 e 30 lances certos rendem 3, 5, 7 e 10 segundos.
chess_streak_rules = Os problemas ficam mais difíceis, e não há relógio. Um erro encerra a rodada. Você pode pular um problema.
chess_cycle_rules = Resolva a série inteira e depois repita, cada vez mais rápido. Errar um lance ou ver a solução conta como erro no problema.
chess_run_help_kept = Saia quando quiser: a rodada espera por você, com o relógio parado. Os problemas que você errar vão para a Revisão.
chess_run_solved =
    { $count ->
        [1] { $count } acerto
       *[other] { $count } acertos
    }
chess_run_best = Recorde { $count }
chess_run_tally =
    { $solved ->
        [1] { $solved } acerto
       *[other] { $solved } acertos
    }, { $missed ->
        [1] { $missed } erro
       *[other] { $missed } erros
    }
chess_time_left = Tempo restante
chess_seconds_gained = +{ $count } s
chess_seconds_lost = −{ $count } s
chess_say_bonus = Mais { $count } segundos.
chess_combo = Combo { $count }
chess_combo_next = Combo { $count } · +{ $seconds } s em { $goal }
chess_combo_progress = Progresso até o próximo bônus
chess_skips_left =
    { $count ->
        [0] Sem pulos
       *[other] Resta um pulo
    }
chess_storm_start = Três minutos, a partir do 1º lance.
chess_storm_missed = Esse você errou. Aí vem o próximo.
chess_streak_start = Sem relógio, um pulo, e errou, acabou.
chess_cycle_number = Ciclo { $number }
chess_cycle_progress = Este ciclo até agora
chess_cycle_shown = Ele volta no próximo ciclo e na Revisão.
chess_run_so_far = Até agora
chess_skip = Pular
chess_end_run = Encerrar
chess_end_run_question = Encerrar a rodada?
chess_end_run_warning = Sua pontuação até aqui fica salva. Se preferir continuar depois, basta sair da tela.
chess_time_up = Acabou o tempo
chess_streak_over = Fim do Streak
chess_out_of_puzzles = Sem mais problemas
chess_run_over = Fim da rodada
chess_cycle_finished = Ciclo concluído
chess_new_best = Novo recorde
chess_look_through = Rever
chess_play_again = Jogar de novo
chess_next_cycle = Novo ciclo
chess_start = Começar
chess_continue = Continuar
chess_compare_first = Sua primeira marca. Agora é superá-la.
chess_compare_ahead = { $count } a mais que o recorde anterior, de { $best }.
chess_compare_level = Igualou seu recorde.
chess_compare_behind = { $count } a menos que seu recorde, de { $best }.
chess_compare_faster = { $time } mais rápido que o último ciclo, de { $percent }%.
chess_compare_slower = { $time } mais lento que o último ciclo, de { $percent }%.
chess_compare_as_fast = Mesmo tempo do último ciclo, de { $percent }%.
chess_results = Resultados
chess_results_of = Resultados de { $title }
chess_your_bests = Seus recordes
chess_stat_solved = Acertos
chess_stat_best = Recorde
chess_stat_most_solved = Mais acertos
chess_stat_longest_combo = Maior combo
chess_stat_hardest = Mais difícil
chess_stat_time = Tempo
chess_stat_accuracy = Precisão
chess_stat_best_cycle = Melhor ciclo
chess_stat_first_cycle = Primeiro ciclo
chess_cycle_score = { $time } · { $percent }%
chess_misses_title = Para rever
chess_misses_in_review = Seus erros voltam na Revisão.
chess_last_run = Sua última rodada
chess_last_cycle = Seu último ciclo
chess_latest_runs = Últimas rodadas
chess_by_cycle = Ciclo a ciclo
chess_column_cycle = Ciclo
chess_column_date = Data
chess_verdict_missed = Errou
chess_verdict_skipped = Pulou
chess_look_through_title = { $mode }: problemas
chess_cycles_intro = Monte uma série de problemas e resolva-a várias vezes, até ver as respostas de relance. É o método do pica-pau (Woodpecker).
chess_your_sets = Suas séries
chess_new_set = Nova série
chess_set_from_collection = Criar série para Ciclos
chess_set_size = Máximo de problemas
chess_set_start = A partir do número
chess_set_summary =
    { $count ->
        [1] A série terá { $count } problema: o número { $first } de { $matches }.
       *[other] A série terá { $count } problemas: do número { $first } ao { $last }, de { $matches }.
    }
chess_set_past_end =
    O filtro só tem { $matches ->
        [1] { $matches } problema
       *[other] { $matches } problemas
    }. Comece por um número menor.
chess_make_set = Criar a série
chess_set_about =
    { $count ->
        [1] { $count } problema, o nº { $first }
       *[other] { $count } problemas, a partir do nº { $first }
    }
chess_set_about_filtered =
    { $filter } · { $count ->
        [1] { $count } problema, o nº { $first }
       *[other] { $count } problemas, a partir do nº { $first }
    }
chess_cycle_none = Não iniciada
chess_cycle_under_way = Ciclo { $number } · { $done } de { $count }
chess_cycle_last = Ciclo { $number }: { $score }
chess_too_many_sets = Cabem { $count } séries. Para criar outra, exclua uma na tela de resultados dela.
chess_delete_set = Excluir série
chess_delete_set_question = Excluir esta série?
chess_delete_set_warning = Os ciclos dela e seus tempos serão removidos. A coleção e suas revisões ficam.
chess_no_set = Essa série não existe neste aparelho.
chess_run_no_puzzles = Não restam problemas para isto na sua biblioteca.
chess_set_no_collection = A coleção desta série não está neste aparelho. Importe-a de novo, e o ciclo continua de onde parou.
