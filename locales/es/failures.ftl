worker_not_loaded = No se pudo cargar el proceso en segundo plano. Tu progreso está a salvo; revisa tu conexión y vuelve a intentarlo.
worker_no_pack = Hace falta un paquete que aún no está en este dispositivo. No se cambió nada; conéctate a internet y vuelve a intentarlo.
worker_crashed = El proceso en segundo plano se detuvo de repente. Tu progreso está a salvo; vuelve a intentarlo.
worker_took_too_long = El proceso en segundo plano se detuvo porque tardaba demasiado. Tu progreso está a salvo; vuelve a intentarlo.

database_unavailable = No se pudo abrir la base de datos del navegador. Su contenido está a salvo; inténtalo en un momento.
database_full = El almacenamiento del navegador está lleno. Lo ya guardado está a salvo.
database_busy = Hay una importación, una copia o una restauración en curso, aquí o en otra pestaña. Inténtalo cuando termine.
database_failed = Falló la base de datos del navegador. Lo ya guardado está a salvo; vuelve a intentarlo.

file_unreadable = No se pudo leer el archivo. Puede que se haya movido o modificado.
file_too_large = Ese archivo supera el límite de { $megabytes } MB.

fetch_offline = No se pudo cargar el contenido. Revisa tu conexión y vuelve a intentarlo.
fetch_refused = No se pudo cargar el contenido: el servidor respondió { $status }.

save_not_json = No es JSON válido.
save_damaged = Algún dato necesario falta o es incorrecto.
save_damaged_at = La parte «{ $path }» no es válida.
save_newer = Se guardó con una versión más reciente de Triptych (formato { $version }).
