sudoku_level_title =
    Nível { $level } · { $level ->
        [1] Iniciante
        [2] Leve
        [3] Fácil
        [4] Moderado
        [5] Médio
        [6] Puxado
        [7] Difícil
        [8] Perito
        [9] Mestre
       *[10] Extremo
    }
sudoku_level_meaning =
    { $fewest }–{ $most } pistas. { $level ->
        [1] Últimas células e únicos em blocos.
        [2] Únicos em blocos.
        [3] Únicos em linhas e colunas.
        [4] Únicos nus e primeiros padrões.
        [5] Apontamento e reivindicação.
        [6] Pares, trios e X-Wings.
        [7] Arranha-céus, pipas e wings.
        [8] Retângulos, W-Wings e wings maiores.
        [9] Conjuntos quase bloqueados e ciclos.
       *[10] Cadeias longas e Medusa 3D.
    }
sudoku_level_spoken = { $title }. { $meaning }
sudoku_daily_level = Diário · Nível { $level }
sudoku_home_new = Dez níveis, resolvidos só com lógica
sudoku_home_solved = Nível { $level } · Resolvido
sudoku_home_time = Nível { $level } · { $time }
sudoku_games_link = Jogos
sudoku_history = Histórico
sudoku_techniques = Técnicas
sudoku_import_link = Importar
sudoku_board = Grade de Sudoku
sudoku_making_puzzle = Criando um sudoku…
sudoku_error_count =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
sudoku_full_but_wrong = A grade está cheia, mas há erro
sudoku_paused = Em pausa
sudoku_paused_manual = O cronômetro está parado.
sudoku_paused_automatic = Toque ou aperte uma tecla para seguir.
sudoku_resume = Retomar
sudoku_undo = Desfazer
sudoku_redo = Refazer
sudoku_notes = Notas
sudoku_hint = Dica
sudoku_check = Conferir
sudoku_pause = Pausar
sudoku_erase = Apagar
sudoku_fill_notes = Anotar
sudoku_fill_all_notes = Preencher as notas
sudoku_auto_notes = Auto
sudoku_auto_candidates = Candidatos automáticos
sudoku_digit_first = Nº antes
sudoku_pad = Teclado numérico
sudoku_digits_left =
    { $count ->
        [1] falta { $count }
       *[other] faltam { $count }
    }
sudoku_restart = Reiniciar
sudoku_restart_title = Reiniciar este sudoku?
sudoku_restart_message = Seus números, notas e cores serão apagados. O cronômetro e a contagem de erros continuam.
sudoku_set_aside = Seu outro jogo ficou em Jogos em andamento.
sudoku_choose_a_cell = Escolha uma célula e depois o número.
sudoku_notes_are_off = Os candidatos estão desativados nas Preferências.
sudoku_conflict = O { $digit } conflita com outra célula.
sudoku_undone = Mudança em { $cell } desfeita.
sudoku_redone = Mudança em { $cell } refeita.
sudoku_all_right = Até aqui, está tudo certo na grade.
sudoku_panel = Ajuda com esta grade
sudoku_where_to_look = Onde olhar
sudoku_show_more = Ver mais
sudoku_show_answer = Ver resposta
sudoku_apply = Aplicar
sudoku_learn = Aprender esta técnica
sudoku_wrong_digits =
    { $count ->
        [1] { $count } número errado
       *[other] { $count } números errados
    }
sudoku_wrong_digits_advice = Você pode voltar para logo antes do primeiro erro ou procurá-lo por conta própria.
sudoku_go_back = Voltar
sudoku_new_game = Novo jogo
sudoku_difficulty = Dificuldade
sudoku_start = Começar
sudoku_daily_puzzle = Sudoku do dia
sudoku_menu = Menu
sudoku_preferences = Preferências
sudoku_share = Compartilhar
sudoku_print = Imprimir
sudoku_help_figure = Uma célula com a linha, a coluna e o bloco sombreados
sudoku_help_goal = Preencha a grade de modo que cada linha, coluna e bloco tenha cada número de 1 a 9 uma vez. Nunca é preciso chutar.
sudoku_help_entry = Escolha uma célula e depois um número. Com “Nº antes”, escolha o número e toque em cada célula onde ele vai. Notas anota números pequenos.
sudoku_help_errors = Um número que quebra uma regra é marcado e conta como erro se você o deixar ali. Dica ensina o próximo passo, e Conferir acha os erros; o jogo que usa um dos dois não vale recorde.
sudoku_keys_move = Setas
sudoku_help_move = Mover
sudoku_keys_digit = 1–9
sudoku_help_digit = Pôr um número
sudoku_keys_note = Shift+1–9
sudoku_help_note = Fazer uma nota
sudoku_keys_erase = Delete
sudoku_solved = Resolvido
sudoku_solved_again = Resolvido de novo
sudoku_solved_with_hints = Resolvido com dicas
sudoku_solved_with_check = Resolvido com Conferir
sudoku_time = Tempo
sudoku_errors = Erros
sudoku_new_best = Novo recorde
sudoku_level_bests =
    Recordes do nível { $level }: { $time }, { $errors ->
        [1] { $errors } erro
       *[other] { $errors } erros
    }.
sudoku_help_sets_no_bests = Repetições, dicas e Conferir não valem recorde.
sudoku_continued_sets_no_bests = Jogo começado em outro lugar não vale recorde.
sudoku_next_game = Próximo jogo
sudoku_daily_title = Sudoku do dia
sudoku_getting_puzzle = Buscando o sudoku…
sudoku_not_out_yet = O sudoku de { $day } ainda não saiu. Volte no dia.
sudoku_link_cut = Este link está incompleto: não traz as 81 células de um sudoku.
sudoku_link_no_solution = O sudoku deste link não tem solução. Cole o link em Importar para ver onde está o erro.
sudoku_link_several_solutions = O sudoku deste link tem mais de uma solução. Cole o link em Importar para ver onde.
sudoku_link_full = A grade deste link já está completa: não há o que resolver.
sudoku_go_to_game = Ir ao meu jogo
sudoku_daily_solved = Diário resolvido
sudoku_solved_board = O sudoku resolvido
sudoku_my_game = Meu jogo
sudoku_games_title = Jogos em andamento
sudoku_games_empty = Nenhum jogo em andamento. Os que você deixar pela metade esperam aqui.
sudoku_games_daily = Diário · { $date }
sudoku_games_progress =
    { $count ->
        [1] Falta { $count } célula
       *[other] Faltam { $count } células
    }
sudoku_games_progress_timed =
    { $count ->
        [1] Falta { $count } célula
       *[other] Faltam { $count } células
    } · { $time }
sudoku_games_on_board = Jogo atual
sudoku_continue = Continuar
sudoku_give_up = Desistir
sudoku_give_up_title = Desistir deste jogo?
sudoku_give_up_message = Os números e as notas dele serão perdidos. Seus outros jogos, o histórico e os recordes ficam.
sudoku_play = Jogar Sudoku
sudoku_history_title = Histórico do Sudoku
sudoku_history_empty = Nenhum jogo concluído para mostrar. Resolva um sudoku, e o tempo aparece aqui.
sudoku_show = Mostrar
sudoku_show_level = Mostrar nível
sudoku_all_levels = Todos
sudoku_games_played = Jogos
sudoku_best_time = Melhor tempo
sudoku_average_time = Tempo médio
sudoku_average_errors = Média de erros
sudoku_average = { NUMBER($value, minimumFractionDigits: 1) }
sudoku_none_yet = Nada ainda
sudoku_archive_included =
    Estes dados incluem { $count ->
        [1] { $count } jogo antigo arquivado
       *[other] { $count } jogos antigos arquivados
    }.
sudoku_archive_unread = Não foi possível ler os jogos antigos arquivados, então eles ficam fora da contagem e das médias.
sudoku_chart_label = Tempos de { $quickest } a { $slowest }
sudoku_chart_caption =
    { $count ->
        [1] Tempo do último jogo
       *[other] Tempos e tendência dos últimos { $count } jogos
    }
sudoku_finished_games = Jogos concluídos
sudoku_date = Data
sudoku_level = Nível
sudoku_best = Recorde
sudoku_replay = Repetir
sudoku_mark_replay = Repetido
sudoku_mark_continued = Começado fora
sudoku_mark_hints = Dicas
sudoku_mark_check = Conferido
sudoku_techniques_introduction = Estes são os passos que as dicas usam, do primeiro de que você precisa ao último.
sudoku_working_example = Montando o exemplo…
sudoku_no_such_technique = Não há técnica com esse nome.
sudoku_all_techniques = Ver todas as técnicas
sudoku_worked_example = O exemplo resolvido
sudoku_example = Exemplo
sudoku_stage_look = Olhar
sudoku_stage_pattern = Padrão
sudoku_stage_result = Resultado
sudoku_legend_primary = O padrão, ou suposto verdadeiro
sudoku_legend_secondary = A outra parte, ou suposto falso
sudoku_legend_removed = Eliminado
sudoku_legend_placed = Provado
sudoku_legend_links = A seta contínua diz “se isto é falso, aquilo é verdadeiro”. A tracejada diz “se isto é verdadeiro, aquilo é falso”.
sudoku_next_lesson = A seguir: { $technique }
sudoku_back_to_game = Voltar ao meu jogo
sudoku_preferences_title = Preferências do Sudoku
sudoku_preferences_play = Jogo
sudoku_default_difficulty = Dificuldade padrão
sudoku_candidates = Candidatos
sudoku_candidates_manual = Manual
sudoku_candidates_auto = Automático
sudoku_candidates_off = Sem
sudoku_digit_first_hint = Escolha um número e depois as células dele
sudoku_show_timer = Mostrar cronômetro
sudoku_idle = Pausar se inativo
sudoku_idle_hint = Após quantos minutos
sudoku_idle_refused = O tempo de inatividade deve ser um número inteiro de minutos, a partir de 1.
sudoku_colours = Cores
sudoku_dark_mode = Modo escuro
sudoku_highlight_colour = Cor de destaque
sudoku_error_colour = Cor de erro
sudoku_usual_colours = Usar as cores padrão
sudoku_shortcuts_advice = Escolha um atalho e pressione as novas teclas.
sudoku_usual_shortcuts = Usar os atalhos padrão
sudoku_shortcut_label = { $command }: { $keys }
sudoku_press_keys = Pressione…
sudoku_no_keys = Nenhum
sudoku_keys_rebound = { $command } agora é { $keys }.
sudoku_keys_taken = { $keys } já é o atalho de { $command }.
sudoku_keys_of_board = { $keys } é necessário para jogar na grade.
sudoku_keys_of_browser = O navegador reserva { $keys } para si.
