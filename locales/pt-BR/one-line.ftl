line_pitch = Passe por todos os pontos e formas sem levantar o dedo.
line_standing = Fase { $level } de { $last } · { $chapter }
line_standing_beside = Fase { $level } · { $chapter }
line_all_solved = As { $count } fases vencidas. Há mais no Infinito.
line_levels = Mapa
line_back_to_map = Voltar ao mapa
line_map_chapters = Capítulos
line_side_chapter = Capítulo extra
line_opens_after = Abre após a fase { $level }
line_map_stop =
    { $state ->
        [locked] { $chapter }, bloqueado
       *[open] { $chapter }, { $solved } de { $count } vencidas
    }
line_daily = Diário
line_endless = Infinito
line_editor = Editor
line_my_levels = Minhas fases
line_other_ways = Outros modos de jogar
line_front_daily = Uma fase por dia
line_front_daily_begun = Começado hoje
line_front_daily_solved = Resolvido hoje
line_front_endless = Sempre uma fase nova
line_front_mine =
    { $count ->
        [0] Nenhuma ainda
        [1] { $count } salva
       *[other] { $count } salvas
    }
line_progress_none = Vença uma fase para ver aqui seu caminho pelos capítulos.
line_solved_count = { $solved } de { $count } vencidas
line_solved_meter = Fases vencidas
line_chapter_score = { $solved } de { $count }
line_play_level = Jogar a fase { $level }
line_tile =
    Fase { $level }, { $name }, { $state ->
        [locked] bloqueada
        [solved] vencida
       *[open] aberta
    }
line_chapter =
    { $chapter ->
       *[first-lines] Primeiras Linhas
        [doors] Salas e Portas
        [tiles] Ladrilhos
        [honeycomb] Favo de Mel
        [courtyards] Pátios
        [rings] Anéis
        [patchwork] Retalhos
        [glass] Vitrais
        [nests] Ninhos
        [labyrinth] O Labirinto
        [numbers] Números
        [keys] Chaves
        [currents] Correntezas
        [crossroads] Encruzilhadas
        [clockwork] Relojoaria
        [whirlpools] Redemoinhos
        [orrery] O Planetário
    }
line_chapter_idea =
    { $chapter ->
       *[first-lines] Toque todos os pontos, passe uma vez por cada forma e evite o vermelho.
        [doors] Cruze uma sala quantas vezes quiser, mas cada porta só uma.
        [tiles] Formas que se tocam viram labirinto. Não deixe ladrilho para trás.
        [honeycomb] A linha deve terminar na forma marcada, então planeje a partir do fim.
        [courtyards] O campo aberto nunca se gasta. Volte a ele e saia por outro lado.
        [rings] Dê a volta completa, e você separa o lado de dentro do de fora.
        [patchwork] Uma forma comprida tem muitas vizinhas, mas só pode ligar duas.
        [glass] Não há início marcado. Ache as pontas antes de começar.
        [nests] Uma porta dentro de uma forma ainda faz parte dela. Termine cada forma antes de sair.
        [labyrinth] Tudo ao mesmo tempo, e quase nenhuma linha de sobra.
        [numbers] Siga os números em ordem e desvie dos que ainda virão.
        [keys] Um portão é uma parede até você tocar a chave dele.
        [currents] Só cruze as setas no sentido em que apontam.
        [crossroads] Uma forma com dois anéis pede duas visitas.
        [clockwork] Números e chaves: a ordem decide quais portões estão abertos.
        [whirlpools] Setas e segundas visitas: ache por onde dar a volta.
        [orrery] Números, chaves, setas e segundas visitas, tudo girando junto.
    }
line_lesson =
    { $level ->
        [1] Trace uma linha do anel até o outro ponto, passando pelo quadrado.
        [2] Nunca toque no vermelho.
        [3] Entre em todas as formas, mas só uma vez.
        [4] Depois de atravessar, não há volta.
        [5] Se sair desta forma, você não entra mais nela.
        [6] Cruze por uma ponte e termine na outra.
        [7] Sala de uma porta só é lugar de terminar.
        [8] Passe direto de uma forma para a outra.
        [9] Termine o lado de fora antes de entrar.
        [10] Vá com calma. Não há relógio.
        [11] Cruze o campo aberto quantas vezes quiser.
       *[12] Ache a rota inteira antes de traçar.
    }
line_level = Fase { $level }
line_level_title = { $level }. { $name }
line_locked = Para desbloquear, vença a fase { $level }.
line_locked_beside = Um capítulo extra tem três fases abertas por vez. Vença qualquer uma para abrir outra.
line_chapter_damaged = Não foi possível ler as fases de “{ $chapter }”. Seu progresso está seguro.
line_new_branch = Novo capítulo extra: { $chapter }
line_next_level = Próxima fase
line_next_chapter = Próximo capítulo
line_ending = O final
line_ending_title = O fim da linha
line_ending_picture = Uma linha por todos os capítulos
line_ending_heading = Nem uma linha a mais
line_ending_text = Você começou com dois pontos e um quadrado, e acaba de traçar a saída do labirinto. Essa foi a última página do livro, mas não existe última fase.
line_ending_endless = Jogar o Infinito
line_ending_daily = Fase de hoje
line_ending_editor = Criar a sua
line_picture = Imagem
line_pictures_of = Imagens de “{ $chapter }”
line_picture_of = A linha que venceu “{ $name }”
line_picture_none = Vença esta fase, e a imagem dela fica aqui.
line_picture_share = Enviar
line_picture_save = Salvar
line_picture_previous = Imagem anterior
line_picture_next = Próxima imagem
line_picture_failed = O navegador não conseguiu criar a imagem. Sua vitória está salva.
line_endless_intro = Cada fase é criada só para você, com solução garantida.
line_endless_name =
    { $difficulty ->
        [1] Leve
        [2] Fácil
        [3] Puxado
        [4] Difícil
       *[5] Infernal
    }
line_endless_promise =
    { $difficulty ->
        [1] Com cuidado, quase tudo vence.
        [2] Um caminho errado a evitar.
        [3] Olhe antes de traçar.
        [4] Planeje a rota inteira.
       *[5] Quase nenhuma linha vence.
    }
line_wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
line_getting_ready = Preparando a fase…
line_none_made = Não foi possível criar uma fase desta vez. Seu progresso está seguro.
line_daily_too_early = Esse dia ainda não chegou.
line_daily_today = Jogar a fase de hoje
line_board = Tabuleiro. As setas movem a caneta, Espaço a abaixa e levanta, e L olha em volta.
line_difficulty = Dificuldade { $difficulty } de 5
line_goal_dots = Toque todos os pontos com uma linha.
line_goal_shapes = Passe uma vez por cada forma.
line_goal_shapes_final = Passe uma vez por cada forma. Termine na quadriculada.
line_goal_both = Toque todos os pontos e passe uma vez por cada forma.
line_goal_both_final = Toque os pontos, visite cada forma uma vez e termine na quadriculada.
line_goal_several_rules = Passe por todos os pontos e formas. Como jogar explica cada sinal.
line_dots =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
line_shapes =
    { $count ->
        [1] { $count } forma
       *[other] { $count } formas
    }
line_left =
    { $count ->
        [0] Não falta nada
        [1] Falta { $things }
       *[other] Faltam { $things }
    }
line_left_spoken =
    { $count ->
        [0] Não falta nada.
        [1] Falta { $things }.
       *[other] Faltam { $things }.
    }
line_missed = A linha não passou por { $things }.
line_touched_red = A linha tocou no vermelho.
line_went_back = A linha voltou a uma forma.
line_left_final = A linha saiu da forma onde devia terminar.
line_left_board = A linha saiu do tabuleiro.
line_out_of_order = Não era a vez desse número.
line_closed_gate = Esse portão pede a chave antes.
line_wrong_way = A linha foi contra uma seta.
line_third_visit = Essa forma só aceita duas visitas.
line_start_again = Toque no tabuleiro para recomeçar.
line_step_back_or_start_again = Recue ou toque para recomeçar.
line_start_again_by_keys = Backspace recua, e Espaço recomeça.
line_hopeless_start = Nenhuma linha vence com esse início.
line_won = Resolvida com uma linha.
line_resting = Continue da ponta ou recue.
line_lift = Solte para concluir.
line_away_from_tip = Continue da ponta da linha ou toque em Reiniciar.
line_relaxed_on = Modo calmo: levante o dedo, continue da ponta e recue.
line_relaxed_off = Agora, levantar o dedo encerra a linha.
line_restart = Reiniciar
line_step_back = Recuar
line_options = Opções
line_skip = Pular esta fase
line_edit_copy = Editar cópia
line_all_settings = Configurações
line_solved = Resolvida
line_play_again = Jogar de novo
line_settings_drawing = Traço
line_relaxed = Calmo
line_relaxed_hint = Levante o dedo, continue da ponta e recue
line_raised = Traçar acima do dedo
line_raised_hint = Para o polegar não esconder a ponta
line_first_press = Toque no ponto dentro do anel e segure.
line_first_shape = Sem soltar, trace até dentro do quadrado.
line_first_dot = Agora siga até o outro ponto.
line_first_lift = É só isso. Pode soltar!
line_stat_tries = Tentativas
line_stat_hints = Dicas
line_stat_chapter = Capítulo
line_compared_first = Essa é a marca a superar nesta fase.
line_compared_new_best = Novo recorde aqui. Antes: { $result }.
line_compared_equal = Você igualou seu recorde aqui.
line_compared_best = Seu recorde aqui: { $result }.
line_compared_run =
    { $count ->
        [1] { $count } fase
       *[other] { $count } fases seguidas
    } de primeira, sem dicas.
line_compared_under =
    Abaixo da sua média de { $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    } nesta dificuldade.
line_compared_average =
    Sua média é de { $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    } nesta dificuldade.
line_hint = Dica

line_hint_next = Outra dica
line_hint_line = Ver linha
line_hint_hide = Ocultar
line_hint_waiting = Pensando…
line_hint_none = Não há dica: nenhuma linha vencedora foi achada para esta fase.
line_hint_start = Comece no anel.
line_hint_can_win = Até aqui, sua rota está certa.
line_hint_avoid = Então não vá lá ainda.
line_hint_lost = Foi ali que a linha se perdeu.
line_hint_set_off = Saia por aqui.
line_hint_go_on = Siga por aqui.
line_hint_wrong_turn = Melhor ir por aqui.
line_hint_wrong_start = Melhor começar aqui.
line_hint_trace = Siga esta linha para vencer.
line_hint_trace_on = Continue da ponta e siga esta linha para vencer.

line_why_one_door = Esta sala só tem uma porta, então a linha começa ou termina aqui.
line_why_one_neighbour = Esta forma só tem uma entrada, então a linha começa ou termina aqui.
line_why_only_start = Aqui é um beco sem saída, e a linha deve terminar em outro lugar.
line_why_two_neighbours = Esta forma só tem duas entradas, e a linha que a cruza usa ambas.
line_why_ends_in_final = A linha deve terminar na forma quadriculada: guarde um caminho até ela.
line_why_lowest_number_first = Este número vem primeiro: chegue a ele antes dos outros.
line_why_key_before_gate = Este portão só abre com a chave dele: pegue-a antes.
line_why_no_way_back = Estas setas não deixam voltar: pense antes de cruzar.
line_why_leave_and_return = Esta forma pede duas visitas: guarde um caminho de volta.
line_why_shapes_are_spent = A forma se fecha atrás de você: não deixe nada isolado por ela.
line_why_nothing_is_spent = Aqui nada se fecha atrás de você, então qualquer ordem serve.
line_why_cut_off = A partir da marca, não há caminho até o que está contornado.
line_why_two_ends = A partir da marca, restam dois becos, e a linha só tem um fim.
line_why_final_too_soon = Não se pode sair da forma quadriculada, então ela fica por último.
line_why_key_out_of_reach = A partir da marca, a chave deste portão fica fora de alcance.
line_why_number_out_of_reach = A partir da marca, não se chega a este número na vez dele.
line_why_behind_arrows = A partir da marca, as setas barram o caminho ao que está contornado.
line_why_no_second_visit = A partir da marca, não dá para visitar esta forma duas vezes.
line_why_no_way_on = A partir da marca, todo caminho deixa algo de fora.
line_why_no_trap = Nenhuma armadilha à vista.

line_mark_at = Posição da marca: { $way }.
line_pen_down = Caneta abaixada.
line_pen_up = Caneta levantada.
line_on_red = No vermelho.
line_on_open_ground = Em campo aberto.
line_in_shapes = Você está em: { $shapes }.
line_thing_edge = a borda do tabuleiro
line_thing_red = vermelho
line_thing_dot = um ponto
line_thing_number = ponto número { $order }
line_thing_key = chave { $key }
line_thing_numbered_key = ponto número { $order }, que é a chave { $key }
line_thing_early = { $dot }, cuja vez não chegou
line_thing_gate = o portão fechado da chave { $key }
line_thing_arrow_with = uma seta a seu favor
line_thing_arrow_against = uma seta contra você
line_thing_twice =
    { $shape }, { $left ->
        [0] na segunda visita
        [1] que pede mais uma visita
       *[2] que pede duas visitas
    }
line_thing_shape =
    { $kind ->
        [final] forma final { $number }
       *[plain] forma { $number }
    }
line_thing_spent =
    { $kind ->
        [final] forma final { $number }, já usada
       *[plain] forma { $number }, já usada
    }
line_thing_way_out =
    { $kind ->
        [final] a saída da forma final { $number }
       *[plain] a saída da forma { $number }
    }
line_up = Acima
line_right = À direita
line_down = Abaixo
line_leftwards = À esquerda
line_touching = { $heading }: { $thing }.
line_sighting =
    { $heading }: { $thing }, a { $steps ->
        [1] { $steps } passo
       *[other] { $steps } passos
    }.
line_steps_up = { $steps } para cima
line_steps_right = { $steps } para a direita
line_steps_down = { $steps } para baixo
line_steps_left = { $steps } para a esquerda
line_steps_none = aqui
line_nearest = Mais perto: { $thing }, { $way }.
line_nearest_none = Não falta nada: levante a caneta para concluir.
line_route_point = Posição: { $start }.
line_route = Início: { $start }. Caminho: { $legs }.
line_route_then = { $before }, depois { $next }
line_rule_dots = Trace uma linha que toque todos os pontos e solte. Ela pode cruzar a si mesma.
line_rule_shapes = Visite cada forma uma vez. Quando você sai, ela fica pintada e fechada.
line_rule_red = Nunca toque no vermelho.
line_rule_final = Se há uma forma quadriculada, a linha deve terminar nela.
line_rule_order = Toque os pontos numerados em ordem crescente. Tocar um antes da hora quebra a linha.
line_rule_gate = Um portão é vermelho até você tocar a chave com o mesmo símbolo.
line_rule_twice = Visite duas vezes a forma com dois anéis: saia e volte.
line_rule_one_way = Só cruze uma fileira de setas no sentido em que elas apontam.
line_rule_more = Volte pela linha para apagá-la. Um anel tracejado sugere onde começar. Uma leve tremida na borda de uma forma é perdoada.
line_keys_arrows = Setas
line_keys_shift_arrows = Shift + setas
line_keys_diagonal = Home, End, Page Up, Page Down
line_keys_pen = Espaço ou Enter
line_keys_backspace = Backspace
line_move_pen = Mover a caneta
line_move_pen_a_little = Mover só um pouco
line_move_pen_diagonally = Mover na diagonal
line_toggle_pen = Abaixar ou levantar a caneta
line_look_around = Olhar em volta
