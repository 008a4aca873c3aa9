back = Voltar
cancel = Cancelar
close = Fechar
dismiss = Dispensar
try_again = Tentar de novo
tab_title = { $screen } · Triptych
result_label = Resultado
help_title = Como jogar
help_shortcuts = Atalhos de teclado
key_name =
    { $key ->
        [Ctrl] Ctrl
        [Alt] Alt
        [Shift] Shift
        [Space] Espaço
       *[other] { $key }
    }
copied = Copiado.
copy_title = Copie isto
copy_label = Texto para copiar
download_refused = O navegador não iniciou o download. Nada foi alterado.
sentence_gap = { " " }
comma = { ", " }
list_end = { $first } e { $last }
alternatives_end = { $first } ou { $last }
opened_file_unreadable = O sistema não deixou o Triptych ler esse arquivo. Escolha-o por aqui.
first_steps_label = Primeiros passos
first_steps_skip = Pular
