chess_mode_rated = Ranqueado
chess_mode_review = Revisão
chess_mode_daily = Problema do dia
chess_home_new = Ache o lance vencedor
chess_home_collection = { $title } · { $number } de { $count }
chess_home_mode = { $mode } · { $side } jogam
chess_setting_up_board = Arrumando o tabuleiro…
chess_auto_advance = Avanço automático
chess_auto_advance_hint = Ir ao próximo problema após resolver
chess_train_on_imported = Treinar também com importados
chess_train_on_imported_hint = Em Ranqueado, Temas, Storm e Streak
chess_level = Problemas ranqueados
chess_level_hint = Cada degrau fica a 300 pontos do seu rating e vale a partir do próximo problema. Um problema mais fácil rende menos pontos e tira mais.
chess_level_easiest = Mínimo
chess_level_easier = Fácil
chess_level_normal = Normal
chess_level_harder = Difícil
chess_level_hardest = Máximo
chess_rated_at_level = Ranqueado · { $level }
chess_prompt_label = O que fazer
chess_setting_up = Preparando…
chess_to_move = { $side } jogam
chess_correct = Correto
chess_not_the_move = Não é esse
chess_why_not_move = Por que não { $san }?
chess_the_solution = A solução
chess_solved = Resolvido
chess_solution_shown = Essa é a solução
chess_trying = Testando { $moves }
chess_task = Ache o melhor lance.
chess_replied = { CAPITAL(FORM($side, "the")) } jogaram { $san }. Continue.
chess_replied_in_variant = { CAPITAL(FORM($side, "the")) } jogaram { $san } ({ $variant }). Continue.
chess_hint_piece = Mova { FORM($role, "the") } de { $square }.
chess_missed = { $san } não é o lance. Tente de novo.
chess_unproved = Não foi possível conferir { $san }, e ele não conta como erro. Tente de novo.
chess_replying = { CAPITAL(FORM($side, "the")) } respondem…
chess_proving = Conferindo o lance…
chess_taken_back = { $san } foi desfeito.
chess_watch = Veja como segue.
chess_retry_to_solve = Repita e resolva você.
chess_thinking = Pensando…
chess_no_answer = O motor não conseguiu responder agora.
chess_checkmate = Xeque-mate.
chess_draw = Empate.
chess_play_on = Continue ou volte.
chess_effort_timed = { $time }, { $misses }, { $hints }
chess_effort_total = No total: { $misses }, { $hints }
chess_effort_after_solution = Você viu a solução antes.
chess_effort_unknown = Todo dia há um problema novo.
chess_misses =
    { $count ->
        [0] sem erros
        [1] { $count } erro
       *[other] { $count } erros
    }
chess_hints =
    { $count ->
        [0] sem dicas
        [1] { $count } dica
       *[other] { $count } dicas
    }
chess_standing_place = { $number } de { $count }
chess_standing_rating = Seu rating { $rating }
chess_standing_rating_change = Seu rating { $rating } ({ $change })
chess_standing_due = { $count } a rever
chess_provisional_rating = { $rating }?
chess_theme_score = { $won } de { $tried } de primeira
chess_why_not = Por quê?
chess_back_to_puzzle = Voltar ao problema
chess_another_defence = Testar outra defesa
chess_previous = Anterior
chess_flip = Girar
chess_hint = Dica
chess_solution = Solução
chess_rewind = Voltar
chess_forward = Avançar
chess_retry = Repetir
chess_next = Próximo
chess_sheet_label = Lances e temas
chess_entry_label = Digite um lance
chess_entry_placeholder = Digite um lance, como Cf3
chess_not_your_move = Não é sua vez.
chess_bad_move = “{ $text }” { $fault }.
chess_filter_both = { $difficulty } · { $theme }
chess_filter_shown = Filtro: { $filter }
chess_first_of_filter = Este é o primeiro problema do filtro.
chess_promote_to = Promover a
chess_collection_finished = Coleção concluída
chess_collection_finished_text = Você resolveu todos os problemas de “{ $title }”.
chess_filter_finished = Tudo resolvido
chess_filter_finished_text = Você resolveu todos os problemas do filtro.
chess_no_match = Nenhum problema
chess_no_match_text = Esta coleção não tem nada para o filtro “{ $filter }”.
chess_clear_filter = Limpar o filtro
chess_stay = Ficar aqui
chess_more_puzzles = Mais problemas
chess_list_button = Lista de problemas
chess_list_title = Problemas
chess_details_button = Detalhes e configurações
chess_details_title = Este problema
chess_fact_title = Título
chess_fact_task = Tarefa
chess_fact_collection = Coleção
chess_fact_difficulty = Dificuldade
chess_fact_rating = Rating
chess_fact_themes = Temas
chess_fact_author = Autor
chess_fact_source = Fonte
chess_facts_later = A coleção, o rating e a fonte aparecem depois que você resolve ou vê a solução.
chess_no_collection = Essa coleção não existe neste aparelho.
chess_no_puzzle = Esse problema não está nesta coleção.
chess_puzzle_gone = Esse problema não está mais na sua biblioteca.
chess_empty_collection = Esta coleção não tem problemas.
chess_all_seen = Você já viu todos os problemas. Importe mais e ative o treino com importados nas Configurações.
chess_theme_exhausted = Não há mais problemas com este tema.
chess_no_reviews = Nada para rever. Quando você erra um problema, ele volta aqui até você aprendê-lo.
chess_early_round_over = Esse foi o último dos problemas que você errou. Eles voltam na hora de rever.
chess_next_review_minutes =
    Nada pendente. Sua próxima revisão é em { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }.
chess_next_review_hours =
    Nada pendente. Sua próxima revisão é em { $count ->
        [1] { $count } hora
       *[other] { $count } horas
    }.
chess_next_review_days =
    Nada pendente. Sua próxima revisão é em { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }.
chess_future_day = Esse dia ainda não chegou.
chess_daily_missing = O problema deste dia não está nesta cópia do app.
chess_unplayable = Não é possível jogar este problema: { $cause }. Seu progresso está seguro.
chess_archive_unreadable = Não foi possível ler seus resultados e revisões mais antigos, que ficaram como estavam. { $cause }
chess_open_library = Abrir a biblioteca
chess_choose_another_theme = Escolher outro tema
chess_play_rated = Jogar ranqueado
chess_review_early = Rever agora
chess_play_today = Jogar o de hoje
chess_unsaved_full = O armazenamento está cheio.
chess_unsaved_blocked = O armazenamento está bloqueado.
chess_unsaved_newer = Os dados salvos são de uma versão mais nova do Triptych.
chess_database_blocked = O banco de dados está bloqueado.
chess_help_example = As brancas ganham levando o cavalo a c7. Ele ataca rei e torre ao mesmo tempo e captura a torre depois que o rei sai.
chess_help_moving = Você joga com o lado de baixo. Toque em uma peça e depois em uma casa, ou arraste-a até lá.
chess_help_goal = Ache o único lance que ganha ou que salva uma partida perdida. O adversário responde, e você segue até o ganho ficar claro. Qualquer xeque-mate vale.
chess_help_wrong = Um lance errado é desfeito. Toque em “Por quê?” para ver como ele seria punido.
chess_help_rating = Para o rating e as revisões, vale a primeira tentativa. Errar um lance, pedir dica ou ver a solução conta como erro.
chess_keys_typing = Cf3, Enter
chess_keys_arrows = Setas
chess_keys_enter = Enter
chess_keys_escape = Esc
chess_keys_left = Esquerda
chess_keys_right = Direita
chess_key_type = Jogar um lance: é só digitar
chess_key_move_around = Andar pelo tabuleiro, após chegar nele com Tab
chess_key_pick_up = Pegar ou soltar uma peça
chess_key_solution = Mostrar a solução
chess_key_next = Próximo problema
chess_key_previous = Problema anterior
chess_key_step_back = Voltar um lance, após resolver
chess_key_step_forward = Avançar um lance, após resolver
chess_key_flip = Girar o tabuleiro
chess_key_list = Lista de problemas
chess_key_entry = Ir ao campo do lance
chess_key_read = Ler as peças
chess_board_label = Tabuleiro de xadrez, com { FORM($side, "the") } embaixo
chess_square_empty = vazia
chess_square_just_moved = último lance
chess_square_in_check = em xeque
chess_square_hint = dica
chess_square_selected = selecionada
chess_square_legal = lance legal
chess_say_heading = { $heading }.
chess_say_piece = { $role } { $square }
chess_say_army = { $side }: { $pieces }.
chess_say_move = { $side }: { $role } de { $from } para { $to }
chess_say_capture = { $side }: { $role } de { $from } toma { $taken } em { $to }
chess_say_en_passant = { $side }: peão de { $from } toma en passant em { $to }
chess_say_kingside = { $side }: roque pequeno
chess_say_queenside = { $side }: roque grande
chess_say_promotion = { $deed }, promove a { $role }
chess_say_quiet = { $deed }.
chess_say_check = { $deed }, xeque.
chess_say_mate = { $deed }, xeque-mate.
chess_form_first = Seu primeiro problema.
chess_form_in_a_row = { $count } seguidos de primeira
chess_form_overall = Até aqui, { $won } de { $tried } de primeira
chess_aside_moves = Lances
chess_aside_no_moves = Os lances que você achar aparecem aqui.
chess_aside_tries = Primeiras tentativas recentes
chess_settings_link = Tabuleiro e peças
chess_first_move = Siga a seta: toque na peça e depois na casa.
chess_first_next = Isso ganha. Toque em Próximo.
chess_first_alone = Agora é com você. Travou? Toque em Dica.
