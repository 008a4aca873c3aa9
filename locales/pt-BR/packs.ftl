packs_title = Pacotes

pack_chess_engine = Motor de xadrez
pack_chess_puzzles = Mais problemas de xadrez
pack_file_readers = Leitores de arquivos
pack_sudoku_drills = Treinos de Sudoku
pack_kilobytes = { $size } KB
pack_megabytes = { $size } MB
pack_state = { $size } · { $status }
pack_offline = Disponível offline
pack_downloading = Baixando, { $percent }%
pack_not_yet = Ainda não baixado
pack_failed_download = Ainda não baixado: o download falhou. Verifique sua conexão.
pack_failed_full = Ainda não baixado: o armazenamento do navegador está cheio.
pack_failed_no_cache = Só online: este navegador não guarda arquivos deste site.
pack_download = Baixar
