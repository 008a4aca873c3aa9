language_name = Português (Brasil)
app_description = Sudoku, problemas de xadrez e Uma Linha a Mais. Grátis, offline e sem cadastro.
no_script = O Triptych precisa de JavaScript. Ative-o nesta página e recarregue.
game_sudoku = Sudoku
game_chess = Táticas de Xadrez
game_one_line = Uma Linha a Mais
screen_loading = Carregando…
update_reload = Recarregar

boot_failed = O Triptych não carregou
boot_download_failed = Não foi possível baixar uma parte dele. Verifique sua conexão.
boot_browser_too_old = Ele precisa de um navegador recente, com WebAssembly ativado.
boot_crashed = O Triptych parou de repente
boot_crash_cause = Faltou memória ou houve uma falha interna.
boot_progress_safe = Seu progresso salvo está seguro. Recarregue para continuar.
