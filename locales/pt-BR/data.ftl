data_title = Seus dados
data_introduction = Tudo fica neste aparelho. O backup é um arquivo com tudo, para guardar ou levar a outro aparelho.
data_here = Neste aparelho
data_nothing = Nada ainda.
data_not_counted = As coleções importadas e os registros antigos não entram nesta conta. { $cause }
data_in_use = { $kilobytes } KB em uso, contando o app.
data_protected = Protegidos: o navegador não vai apagá-los para liberar espaço.
data_not_protected = Sem proteção: o navegador pode apagá-los para liberar espaço. Instalar o app ajuda.
data_damaged_copy = Dados danificados: { $key }
data_download_copy = Baixar o original
data_delete_copy = Excluir esta cópia
reminder_title = Guarde seu progresso
reminder_text = Este navegador pode apagá-lo: o Safari faz isso após sete dias sem uso. Instalar o Triptych ajuda, e um backup o guarda de vez.

backup_download = Baixar backup
backup_working = Fazendo o backup…
backup_last = Último backup: { $date }
backup_never = Nenhum backup foi feito neste aparelho ainda.
backup_not_made = Não foi possível fazer o backup. { $cause }
backup_partial = Este backup está incompleto: faltam suas coleções de xadrez importadas e os registros antigos. { $cause }

restore_title = Restaurar backup
restore_choose = Escolha um arquivo de backup
restore_choose_hint = Você verá o conteúdo antes de qualquer mudança
restore_reading = Lendo o backup
restore_working = Restaurando um backup…
restore_holds = Este backup contém:
restore_holds_from = Este backup de { $date } contém:
restore_holds_nothing = Não há progresso em nenhum jogo.
restore_replace = Substituir o que há aqui
restore_replace_hint = Desligado, os dois são mesclados: nada se perde, e este aparelho mantém as configurações. Ligado, o que não estiver no backup é apagado.
restore_merge_action = Mesclar aos meus jogos
restore_replace_action = Apagar e restaurar
restore_done = Backup restaurado.
restore_done_in_part = Só parte do backup entrou. Veja o que falta em Seus dados, nas Configurações.
restore_failed = { $cause } Nada foi alterado.
restore_uncertain = { $cause } A restauração pode não ter terminado; é seguro restaurar o mesmo arquivo de novo.
restore_report = O que entrou
restore_report_close = Fechar o relatório
restore_nothing_new = Nada de novo: já estava tudo aqui.
restore_merge_only = Ele só pode ser mesclado, para não apagar o que falta nele.
restore_gap_partial = Este backup está incompleto: quando foi feito, não era possível ler as coleções de xadrez importadas nem os registros antigos.
restore_gap_collections =
    { $count ->
        [1] A coleção { $titles } está danificada neste backup e fica de fora.
       *[other] As coleções { $titles } estão danificadas neste backup e ficam de fora.
    }
restore_gap_title = “{ $title }”
restore_gap_entries =
    { $count ->
        [1] Um item dos registros antigos está danificado neste backup e fica de fora.
       *[other] { $count } itens dos registros antigos estão danificados neste backup e ficam de fora.
    }
restore_gap_not_saved = Nem tudo pôde ser salvo, e o resto só dura até esta página fechar. Guarde o arquivo.
restore_undone = Uma restauração foi interrompida e desfeita. Está tudo como antes.
restore_interrupted_title = Restauração interrompida
restore_interrupted = O Triptych precisa conferir se ela terminou e, se não, desfazê-la. Isso não foi possível agora.
restore_give_up = Seguir sem conferir
restore_give_up_hint = Se você seguir sem conferir, seus jogos podem ficar em parte como no backup e em parte como estavam. Restaurar o mesmo arquivo de novo resolve isso.

backup_error_not_a_backup = Esse arquivo não é um backup do Triptych.
backup_error_newer = Esse backup é de uma versão mais nova do Triptych. Atualize o app para restaurá-lo.
backup_error_cut_short =
    Esse backup está incompleto: acaba depois de { $count ->
        [1] um item
       *[other] { $count } itens
    }.
backup_error_entry_too_large = O item { $number } desse backup passa do limite de { $megabytes } MB.
backup_error_saves_too_large = Os dados salvos desse backup passam do limite de { $megabytes } MB.
backup_error_damaged_entry = O item { $number } desse backup está danificado.
backup_error_damaged_collection = Nesse backup, uma coleção de xadrez importada está danificada.
backup_error_damaged_records = Nesse backup, alguns registros antigos estão danificados.
backup_error_unknown_key = Nesse backup, “{ $key }” não é algo que o Triptych armazene.
backup_error_cancelled = A operação foi cancelada.
backup_error_save = Não é possível ler { $save } nesse backup. { $cause }
backup_error_id_in_use = Outro app deste site usa o nome da coleção “{ $id }”. Ao mesclar, ela entra com outro nome.
backup_error_blocked = O armazenamento do navegador está bloqueado.

reset_section = Recomeçar
reset_game = Zerar { $game }
reset_title = Zerar { $game }?
reset_warning = Isto apaga o progresso, os registros e as configurações do jogo, e tudo o que você importou ou criou para ele. Os outros jogos e sua sequência diária ficam. Não dá para desfazer.
reset_action = Zerar
reset_done = O jogo { $game } foi zerado.
reset_partial = O jogo { $game } só foi zerado em parte: os registros antigos e as coleções importadas, se houver, continuam lá. { $cause }
reset_not_done = O jogo { $game } não foi zerado. { $cause }

count_dailies =
    { $count ->
        [1] { $count } desafio diário resolvido
       *[other] { $count } desafios diários resolvidos
    }
count_sudoku_games =
    { $count ->
        [1] { $count } jogo
       *[other] { $count } jogos
    } em andamento
count_sudoku_records =
    { $count ->
        [1] { $count } jogo concluído
       *[other] { $count } jogos concluídos
    }
count_sudoku_drills =
    { $count ->
        [1] { $count } resultado
       *[other] { $count } resultados
    } de treino
count_chess_solved =
    { $count ->
        [1] { $count } problema resolvido
       *[other] { $count } problemas resolvidos
    }
count_chess_tries =
    { $count ->
        [1] { $count } resultado
       *[other] { $count } resultados
    } de treino
count_chess_reviews =
    { $count ->
        [1] { $count } revisão
       *[other] { $count } revisões
    }
count_chess_sets =
    { $count ->
        [1] { $count } série
       *[other] { $count } séries
    } de Ciclos
count_chess_runs =
    { $count ->
        [1] { $count } rodada concluída
       *[other] { $count } rodadas concluídas
    }
count_chess_collections =
    { $count ->
        [1] { $count } coleção importada
       *[other] { $count } coleções importadas
    }
count_line_won =
    { $count ->
        [1] { $count } fase vencida
       *[other] { $count } fases vencidas
    }
count_line_endless =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    } no Infinito
count_line_own =
    { $count ->
        [1] { $count } fase sua
       *[other] { $count } fases suas
    }
count_line_drafts =
    { $count ->
        [1] { $count } rascunho
       *[other] { $count } rascunhos
    } do editor
count_line_over_limit =
    { $count ->
        [1] { $count } fase além do limite de Minhas fases (mantida
       *[other] { $count } fases além do limite de Minhas fases (todas mantidas
    }; exclua algumas antes de salvar outra)

save_name_settings = as configurações
save_name_dailies = a sequência diária
save_name_sudoku_version = o número do formato do Sudoku
save_name_sudoku_game = o jogo de Sudoku
save_name_sudoku_games = a lista de sudokus em andamento
save_name_sudoku_variant = o jogo de variante do Sudoku
save_name_sudoku_variant_history = o histórico de variantes do Sudoku
save_name_sudoku_killers = o registro dos Killers do dia
save_name_sudoku_history = o histórico do Sudoku
save_name_sudoku_archive = os recordes arquivados do Sudoku
save_name_sudoku_drills = os resultados dos treinos de Sudoku
save_name_sudoku_settings = as configurações do Sudoku
save_name_chess_progress = o progresso no xadrez
save_name_chess_settings = as configurações do xadrez
save_name_chess_analysis = o tabuleiro de análise
save_name_chess_trainer = o registro de treino de xadrez
save_name_chess_unfinished = os problemas de xadrez inacabados
save_name_chess_runs = as rodadas de xadrez em andamento
save_name_chess_results = as pontuações e séries de xadrez
save_name_line_progress = o progresso em Uma Linha
save_name_line_side_progress = o progresso nos capítulos extras de Uma Linha
save_name_line_pictures = a coleção de imagens de Uma Linha
save_name_line_results = a lista de resultados de Uma Linha
save_name_line_resting = a lista de linhas em pausa
save_name_line_settings = as configurações de Uma Linha
save_name_line_endless = o progresso no Infinito
save_name_line_draft = o rascunho do editor
save_name_line_own_levels = a lista Minhas fases
