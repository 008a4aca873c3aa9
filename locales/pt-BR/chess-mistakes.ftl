mistakes_of = Erros de { $name }
mistakes_description = As posições em que uma partida desandou. Ache um lance melhor em cada uma.
mistakes_found =
    { $puzzles ->
        [1] { $puzzles } problema
       *[other] { $puzzles } problemas
    } de { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }
mistakes_not_games = não há partidas em PGN
mistakes_too_large = passa do limite de { $megabytes } MB ou { $games } partidas, então exporte menos de cada vez
mistakes_added =
    { $count ->
        [0] Nenhuma partida nova.
        [1] { $count } partida nova.
       *[other] { $count } partidas novas.
    }
mistakes_known =
    { $count ->
        [1] { $count } partida já estava
       *[other] { $count } partidas já estavam
    } aqui.
mistakes_variants =
    { $count ->
        [1] { $count } partida de Xadrez 960 ou outra variante foi ignorada.
       *[other] { $count } partidas de Xadrez 960 e outras variantes foram ignoradas.
    }
mistakes_others =
    { $count ->
        [1] { $count } partida é
       *[other] { $count } partidas são
    } de outros jogadores.
mistakes_skipped =
    Não foi possível reproduzir { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    } até o fim.
mistakes_left_out =
    Ainda não há espaço para { $count ->
        [1] a partida mais antiga
       *[other] as { $count } partidas mais antigas
    }: adicione o arquivo de novo quando estas terminarem.
mistakes_task = Aqui você jogou { $san }. Ache um lance melhor.
mistakes_show_punishment = Ver o que deu errado
mistakes_in_the_game = Sua partida: { $san }?
mistakes_punished = Isso permite { $moves }.
mistakes_drew = Isso empatou a partida.
mistakes_all_solved = Você resolveu todos os erros achados até agora nas suas partidas.
mistakes_fact_opponent = Adversário
mistakes_fact_date = Data
mistakes_title = Meus erros
mistakes_link = Problemas das suas partidas
mistakes_introduction = Adicione suas partidas, e cada posição em que você errou vira um problema. Elas são analisadas neste aparelho e nunca saem dele.
mistakes_add_games = Adicionar partidas
mistakes_choose_file = Escolha arquivos de partidas ou solte-os aqui
mistakes_formats = PGN, com ou sem avaliações
mistakes_paste = Ou cole suas partidas
mistakes_add_pasted = Adicionar o texto
mistakes_exports = Onde achar suas partidas
mistakes_export_lichess = No seu perfil, escolha Exportar partidas. Inclua a Avaliação, e as partidas já analisadas ficam prontas mais rápido.
mistakes_export_chess_com = No seu histórico de partidas, marque as que quiser e use o botão de download.
mistakes_export_chessbase = Selecione as partidas em uma lista e escolha Output, Selection to text file, PGN (nos menus em inglês).
mistakes_reading = Lendo as partidas…
mistakes_refused = Nada foi adicionado: { $cause }.
mistakes_file_holds =
    Há { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }.
mistakes_player = Você é
mistakes_choose_name = Escolha seu nome
mistakes_name_and_games =
    { $name } ({ $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    })
mistakes_your_side = Você jogou de
mistakes_side_and_name = { $side } ({ $name })
mistakes_will_download = Isto baixa o motor de xadrez, de { $size }, que depois funciona offline.
mistakes_find = Achar meus erros
mistakes_problems = Partidas ignoradas
mistakes_add_more = Mais partidas
mistakes_your_games = Suas partidas
mistakes_stat_puzzles = Problemas
mistakes_stat_examined = Analisadas
mistakes_stat_waiting = Na fila
mistakes_all_examined = Todas as partidas foram analisadas.
mistakes_paused = Em pausa.
mistakes_needs_engine = Aguardando o motor de xadrez.
mistakes_left_moments = Falta menos de um minuto. Você já pode jogar.
mistakes_left_minutes =
    { $count ->
        [1] Falta cerca de { $count } minuto.
       *[other] Faltam cerca de { $count } minutos.
    } Você já pode jogar.
mistakes_left_hours =
    { $count ->
        [1] Falta cerca de { $count } hora.
       *[other] Faltam cerca de { $count } horas.
    } Você já pode jogar.
mistakes_solve = Resolver
mistakes_pause = Pausar
mistakes_resume = Retomar
mistakes_drop = Remover as partidas da fila
mistakes_drop_message = As partidas ainda não analisadas serão removidas. Seus problemas ficam, e você pode adicionar o arquivo de novo.
mistakes_drop_action = Remover
mistakes_too_many = Esta coleção chegou ao limite de { $limit } problemas. Para continuar, exporte-a e exclua-a na biblioteca.
mistakes_costs = O que mais custa caro
mistakes_costs_themes = Temas que você não viu ou permitiu
mistakes_costs_phases = Fases da partida
mistakes_cost_count =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
mistakes_cost_share = { $percent }% das chances de vitória que você perdeu

engine_download = Baixar o motor ({ $size })
engine_downloading = Baixando o motor ({ $size })…
engine_not_loaded = Não foi possível iniciar o motor. Nada se perdeu.
engine_crashed = O motor continua parando de repente. Nada se perdeu.
engine_hung = O motor parou de responder. Nada se perdeu.
