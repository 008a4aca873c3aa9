library_error_download = Não foi possível baixar estes problemas. Verifique a conexão e tente de novo; seu progresso está seguro.
library_error_damaged = Parte desta coleção está danificada. Importe o arquivo de novo para repará-la.
library_error_newer = Esta coleção foi salva por uma versão mais nova do Triptych. Atualize o app para abri-la.
library_error_gone = Esta coleção não está mais na sua biblioteca.
library_error_cancelled = A operação foi cancelada.
library_error_stopped = O processo em segundo plano parou. Seu progresso está seguro; tente de novo.
library_title = Táticas de Xadrez
library_opening = Abrindo a biblioteca…
library_imports = Importadas
library_bundled = Coleções
library_imports_unread = Não é possível listar agora as coleções que você tenha importado. { $cause }
library_invitation = Tem seus próprios problemas? Importe um arquivo PGN, EPD ou JSON, ou a base de problemas do Lichess. Tudo fica neste aparelho.
library_solved_of =
    { $solved } de { $count ->
        [1] { $count } resolvido
       *[other] { $count } resolvidos
    }
library_solved = Resolvido
library_options_for = Opções de { $title }
library_export_json = Exportar JSON
library_export_pgn = Exportar PGN
library_preparing_file = Preparando o arquivo…
library_name = Nome
library_rename = Renomear
library_renamed = Renomeada.
library_delete_collection = Excluir coleção
library_delete_question = Excluir esta coleção?
library_delete_warning = A coleção “{ $title }”, seu progresso nela, as revisões e as séries de Ciclos dela serão removidos deste aparelho.
library_delete = Excluir
library_deleted = Excluída.
library_import = Importar
library_import_title = Importar problemas
library_choose_file = Escolha um arquivo ou solte-o aqui
library_formats = PGN, EPD, JSON ou CSV e .zst do Lichess
library_paste = Ou cole os problemas
library_import_pasted = Importar texto colado
library_pasted_title = Problemas colados
library_options = Opções e filtros
library_opponent_first = O primeiro lance é do adversário
library_opponent_first_hint = Cada problema começa depois dele.
library_whole_games = Incluir partidas sem FEN
library_whole_games_hint = Em PGN. Começam do primeiro lance.
library_min_rating = Rating mínimo
library_max_rating = Rating máximo
library_themes = Temas
library_limit = Parar após
library_no_limit = Sem limite
library_any = Qualquer
library_reading = Lendo…
library_found_so_far =
    { $count ->
        [1] { $count } problema
       *[other] { $count } problemas
    } até agora
library_language_question = Em que idioma estão os lances?
library_language_reason = Os lances são legais com as letras de mais de um idioma, e cada um dá problemas diferentes.
library_preview = Primeiros problemas
library_preview_empty = Com os lados invertidos, não sobra nenhum problema.
library_you_play_white = Você joga de brancas
library_you_play_black = Você joga de pretas
library_flip_all = Inverter todos
library_flip_all_hint = Se você estiver do lado errado
library_back = Voltar
library_confirm_import = Adicionar
library_import_cancelled = Importação cancelada.
library_import_refused = Nada foi importado: { $cause }. Sua biblioteca está como antes.
library_import_failed = Nada foi importado. { $cause }
library_none_came_in = Nenhum problema entrou
library_tally_none = { $tally }. Sua biblioteca está como antes.
library_tally_new = { $tally }.
library_tally_replaced = { $tally }. A coleção já estava aqui, e seu progresso foi mantido.
library_import_more = Importar mais
library_play = Jogar
library_left_out = De fora
library_download_all = Baixar todos ({ $count })
library_download_first = Baixar os { $count } primeiros
library_puzzles = Problemas
library_difficulty = Dificuldade
library_theme = Tema
library_looking = Buscando…
library_matches =
    { $count ->
        [0] Nenhum problema encontrado. Tente outra dificuldade ou tema.
        [1] { $count } problema
       *[other] { $count } problemas
    }
