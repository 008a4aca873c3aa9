back = Atrás
cancel = Cancelar
close = Cerrar
dismiss = Cerrar
try_again = Reintentar
tab_title = { $screen } · Triptych
result_label = Resultado
help_title = Cómo jugar
help_shortcuts = Atajos de teclado
key_name =
    { $key ->
        [Ctrl] Ctrl
        [Alt] Alt
        [Shift] Mayús
        [Space] Espacio
       *[other] { $key }
    }
copied = Copiado al portapapeles.
copy_title = Copia esto
copy_label = Texto para copiar
download_refused = El navegador no inició la descarga. No se cambió nada.
sentence_gap = { " " }
comma = { ", " }
list_end = { $first } y { $last }
alternatives_end = { $first } o { $last }
opened_file_unreadable = El sistema no dejó que Triptych leyera ese archivo. Elígelo aquí.
first_steps_label = Primeros pasos
first_steps_skip = Omitir
