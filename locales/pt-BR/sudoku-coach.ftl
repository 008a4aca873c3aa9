sudoku_first_link = Primeiro elo
sudoku_next_link = Próximo elo
sudoku_previous = Anterior
sudoku_skip_to_answer = Ir para a resposta
sudoku_copy_eureka = Copiar notação Eureka
sudoku_link_caption =
    O elo { $number } de { $count } é { $kind ->
       *[strong] forte e aparece contínuo
        [weak] fraco e aparece tracejado
    }.
sudoku_compare_levels = Comparar os níveis
sudoku_bests_by_level = Recordes por nível
sudoku_bests_of_level =
    { $time } · { $errors ->
        [1] { $errors } erro
       *[other] { $errors } erros
    }
sudoku_history_none_at_level = Nenhum jogo concluído neste nível ainda.
sudoku_show_all_levels = Ver todos os níveis
sudoku_rank_new = Não treinada
sudoku_rank_due = Hora de rever
sudoku_rank_missed = Volta depois
sudoku_rank_learning = Aprendendo
sudoku_rank_solid = Dominada
sudoku_standing = { $rank } · acertou { $right } de { $tries }
sudoku_solid_count = Você domina { $solid } de { $count } técnicas
sudoku_review =
    Rever { $count ->
        [1] { $count } técnica
       *[other] { $count } técnicas
    } que errou
sudoku_mixed_practice = Treino misto
sudoku_drill_this = Treinar esta técnica
sudoku_drill_named = Treino: { $technique }
sudoku_play_needing = Jogar um sudoku que a exija
sudoku_no_puzzle_needing = Não há sudoku para esta técnica. Seu jogo está como antes.
sudoku_back_to_hint = Voltar à dica
sudoku_drill = Treino

sudoku_drill_board = A grade do treino
sudoku_drill_loading = Preparando a posição…
sudoku_drill_none = Não há treino para esta técnica.
sudoku_drill_ask_removals = Marque tudo o que ela elimina: escolha a célula e o candidato.
sudoku_drill_ask_digit = Coloque o número que ela prova: escolha a célula e o número.
sudoku_drill_check = Conferir
sudoku_drill_give_up = Mostrar
sudoku_drill_mark_something = Antes, marque sua resposta na grade.
sudoku_drill_incomplete = Certo até aqui, mas esse padrão elimina mais.
sudoku_drill_not_a_candidate = O { $digit } não é candidato em { $cell }.
sudoku_drill_marked = { $digit } marcado em { $cell }.
sudoku_drill_unmarked = { $digit } desmarcado em { $cell }.
sudoku_drill_right = Certo
sudoku_drill_missed = Não foi desta vez
sudoku_drill_verdict = A resposta do treino
sudoku_drill_comes_back = Esta técnica vai voltar depois.
sudoku_drill_next = Outro treino
sudoku_drill_help = Vale qualquer ocorrência da técnica. Com o mouse, um clique duplo marca um candidato. Para destacar os candidatos de um número, escolha uma célula preenchida ou pressione o número sem nenhuma célula vazia escolhida. Se você errar, o padrão aparece e a técnica volta depois.
sudoku_drill_key_arrows = Setas
sudoku_drill_key_move = Mover
sudoku_drill_key_digits = 1–9
sudoku_drill_key_mark = Marcar ou desmarcar um candidato
sudoku_drill_key_enter = Enter

sudoku_debrief = Análise
sudoku_debrief_none = Não há jogo concluído para analisar. Resolva um sudoku, e a análise dele aparece aqui.
sudoku_debrief_heading = { $level } · { $date }
sudoku_debrief_hints = Dicas
sudoku_debrief_working = Analisando o jogo…
sudoku_debrief_no_log = As jogadas deste jogo não estão guardadas, então não há tempos nem replay.
sudoku_debrief_log_full = Este jogo teve mais jogadas do que é possível guardar. Os tempos e o replay acabam em { $time }.
sudoku_debrief_longest = Sua maior demora foi de { $time }, antes do { $digit } em { $cell }. O caminho era: { $step }.
sudoku_debrief_unnamed_step = Além do solucionador
sudoku_debrief_board = A grade no replay
sudoku_debrief_time = Para onde foi o tempo
sudoku_debrief_chart = A demora antes de cada número, do primeiro ao último
sudoku_debrief_time_for =
    { $time } para { $count ->
        [1] { $count } número
       *[other] { $count } números
    }
sudoku_debrief_waits = Maiores demoras
sudoku_debrief_find = { $step }, antes do { $digit } em { $cell }
sudoku_debrief_find_hinted = { $step }, antes do { $digit } em { $cell }, com dica
sudoku_debrief_incidents = Erros e dicas
sudoku_debrief_clean = Sem números errados e sem ajuda.
sudoku_debrief_wrong_digit =
    { $digit } errado em { $cell }, { $counted ->
        [yes] contado como erro
       *[no] não contado
    }. { $stood ->
        [unknown] { "" }
       *[other] Ficou lá por { $stood }.
    }
sudoku_debrief_hint = Dica: { $hint }
sudoku_debrief_check =
    Conferir: { $count ->
        [0] nenhum número errado
        [1] { $count } número errado
       *[other] { $count } números errados
    }
sudoku_debrief_needed = Técnicas necessárias
sudoku_debrief_times =
    { $count ->
        [1] uma vez
       *[other] { $count } vezes
    }

sudoku_replay_controls = Controles do replay
sudoku_replay_play = Ver o replay
sudoku_replay_pause = Pausar o replay
sudoku_replay_back = Jogada anterior
sudoku_replay_forward = Próxima jogada
sudoku_replay_move = Jogada
sudoku_replay_caption = { $time } · { $event }
sudoku_replay_start = O início
sudoku_replay_put = { $digit } em { $cell }
sudoku_replay_put_wrong = { $digit } em { $cell }, errado
sudoku_replay_cleared = { $cell } apagada
