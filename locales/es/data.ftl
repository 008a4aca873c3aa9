data_title = Tus datos
data_introduction = Todo se queda en este dispositivo. Una copia de seguridad lo reúne en un solo archivo, para guardarlo o llevarlo a otro dispositivo.
data_here = En este dispositivo
data_nothing = Nada todavía.
data_not_counted = Aquí no se cuentan las colecciones importadas ni los registros antiguos. { $cause }
data_in_use = { $kilobytes } KB en uso, incluida la aplicación.
data_protected = Protegidos: el navegador no los borrará para liberar espacio.
data_not_protected = Sin proteger: el navegador puede borrarlos para liberar espacio. Instalar la aplicación ayuda.
data_damaged_copy = Datos dañados: { $key }
data_download_copy = Descargar el original
data_delete_copy = Eliminar esta copia

reminder_title = Conserva tu progreso
reminder_text = El navegador puede borrarlo: Safari lo hace tras siete días sin entrar. Instalar Triptych ayuda, y una copia de seguridad lo guarda para siempre.

backup_download = Descargar una copia
backup_working = Creando la copia…
backup_last = Última copia: { $date }
backup_never = Aún no hay copias de seguridad de este dispositivo.
backup_not_made = No se pudo crear la copia de seguridad. { $cause }
backup_partial = Esta copia está incompleta: le faltan tus colecciones de ajedrez importadas y los registros antiguos. { $cause }

restore_title = Restaurar una copia
restore_choose = Elige una copia de seguridad
restore_choose_hint = Verás qué contiene antes de que cambie nada
restore_reading = Leyendo la copia
restore_working = Restaurando la copia…
restore_holds = Esta copia contiene:
restore_holds_from = Esta copia del { $date } contiene:
restore_holds_nothing = Sin progreso en ningún juego.
restore_replace = Reemplazar lo que hay
restore_replace_hint = Desactivado, todo se combina: no se pierde nada y este dispositivo conserva sus ajustes. Activado, se borra lo que no esté en la copia.
restore_merge_action = Combinar con lo mío
restore_replace_action = Borrar y restaurar
restore_done = Copia restaurada.
restore_done_in_part = Solo se restauró parte de la copia. En Ajustes, Tus datos indica qué falta.
restore_failed = { $cause } No se cambió nada.
restore_uncertain = { $cause } Puede que la restauración no haya terminado; puedes restaurar el mismo archivo otra vez sin riesgo.
restore_report = Lo que se añadió
restore_report_close = Cerrar el informe
restore_nothing_new = Nada nuevo: ya estaba todo aquí.
restore_merge_only = Solo se puede combinar, para no borrar lo que le falta.
restore_gap_partial = Esta copia está incompleta: se hizo cuando no se podían leer las colecciones de ajedrez importadas ni los registros antiguos.
restore_gap_collections =
    { $count ->
        [one] La colección { $titles } está dañada en esta copia y se omite.
       *[other] Las colecciones { $titles } están dañadas en esta copia y se omiten.
    }
restore_gap_title = «{ $title }»
restore_gap_entries =
    { $count ->
        [one] Una entrada de los registros antiguos está dañada en esta copia y se omite.
       *[other] { $count } entradas de los registros antiguos están dañadas en esta copia y se omiten.
    }
restore_gap_not_saved = No se pudo guardar todo, y el resto solo durará hasta que cierres esta página. Conserva el archivo.
restore_undone = Una restauración se interrumpió y se deshizo. Todo está como antes.
restore_interrupted_title = Restauración interrumpida
restore_interrupted = Triptych debe comprobar si terminó y, si no, deshacerla. Ahora mismo no pudo hacerlo.
restore_give_up = Seguir sin comprobar
restore_give_up_hint = Si sigues sin comprobar, tus partidas pueden quedar mezcladas con las de la copia. Se arregla restaurando otra vez el mismo archivo.

backup_error_not_a_backup = Ese archivo no es una copia de seguridad de Triptych.
backup_error_newer = Esa copia es de una versión más reciente de Triptych. Actualiza la aplicación para restaurarla.
backup_error_cut_short =
    { $count ->
        [one] Esa copia está incompleta: termina tras una entrada.
       *[other] Esa copia está incompleta: termina tras { $count } entradas.
    }
backup_error_entry_too_large = La entrada { $number } de esa copia supera el límite de { $megabytes } MB.
backup_error_saves_too_large = Los datos guardados en esa copia superan el límite de { $megabytes } MB.
backup_error_damaged_entry = La entrada { $number } de esa copia está dañada.
backup_error_damaged_collection = Esa copia tiene dañada una colección de ajedrez importada.
backup_error_damaged_records = Esa copia tiene dañados algunos registros antiguos.
backup_error_unknown_key = Esa copia contiene «{ $key }», que no es un dato de Triptych.
backup_error_cancelled = Se canceló.
backup_error_save = No es posible leer { $save } en esa copia. { $cause }
backup_error_id_in_use = Otra aplicación de este sitio usa el nombre de la colección «{ $id }». Al combinar, se añade con otro nombre.
backup_error_blocked = El almacenamiento del navegador está bloqueado.

reset_section = Empezar de cero
reset_game = Reiniciar { $game }
reset_title = ¿Reiniciar { $game }?
reset_warning = Se borrarán el progreso, los registros y los ajustes de este juego, y todo lo que hayas importado o creado para él. Los otros juegos y tu racha diaria se conservan. No se puede deshacer.
reset_action = Reiniciar
reset_done = Se reinició { $game }.
reset_partial = { $game } solo se reinició en parte: quedan sus registros antiguos y las colecciones importadas que hubiera. { $cause }
reset_not_done = No se reinició { $game }. { $cause }

count_dailies =
    { $count ->
        [one] { $count } reto diario resuelto
       *[other] { $count } retos diarios resueltos
    }
count_sudoku_games =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
count_sudoku_records =
    { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }
count_sudoku_drills =
    { $count ->
        [one] { $count } resultado de ejercicios
       *[other] { $count } resultados de ejercicios
    }
count_chess_solved =
    { $count ->
        [one] { $count } problema resuelto
       *[other] { $count } problemas resueltos
    }
count_chess_tries =
    { $count ->
        [one] { $count } resultado de entrenamiento
       *[other] { $count } resultados de entrenamiento
    }
count_chess_reviews =
    { $count ->
        [one] { $count } repaso
       *[other] { $count } repasos
    }
count_chess_sets =
    { $count ->
        [one] { $count } serie de Ciclos
       *[other] { $count } series de Ciclos
    }
count_chess_runs =
    { $count ->
        [one] { $count } ronda terminada
       *[other] { $count } rondas terminadas
    }
count_chess_collections =
    { $count ->
        [one] { $count } colección importada
       *[other] { $count } colecciones importadas
    }
count_line_won =
    { $count ->
        [one] { $count } nivel superado
       *[other] { $count } niveles superados
    }
count_line_endless =
    { $count ->
        [one] { $count } victoria en Infinito
       *[other] { $count } victorias en Infinito
    }
count_line_own =
    { $count ->
        [one] { $count } nivel propio
       *[other] { $count } niveles propios
    }
count_line_drafts =
    { $count ->
        [one] { $count } borrador del editor
       *[other] { $count } borradores del editor
    }
count_line_over_limit =
    { $count ->
        [one] { $count } nivel por encima del límite de Mis niveles (se conserva; elimina alguno antes de guardar otro)
       *[other] { $count } niveles por encima del límite de Mis niveles (se conservan; elimina alguno antes de guardar otro)
    }

save_name_settings = los ajustes
save_name_dailies = la racha diaria
save_name_sudoku_version = el número de formato de Sudoku
save_name_sudoku_game = la partida de Sudoku
save_name_sudoku_games = la lista de sudokus en curso
save_name_sudoku_variant = la partida de una variante de Sudoku
save_name_sudoku_variant_history = el historial de variantes de Sudoku
save_name_sudoku_killers = el registro de los Killer del día
save_name_sudoku_history = el historial de Sudoku
save_name_sudoku_archive = los récords archivados de Sudoku
save_name_sudoku_drills = los resultados de los ejercicios de Sudoku
save_name_sudoku_settings = los ajustes de Sudoku
save_name_chess_progress = el progreso de ajedrez
save_name_chess_settings = los ajustes de ajedrez
save_name_chess_analysis = el tablero de análisis
save_name_chess_trainer = el registro de entrenamiento de ajedrez
save_name_chess_unfinished = los problemas de ajedrez sin terminar
save_name_chess_runs = las rondas de ajedrez en curso
save_name_chess_results = las puntuaciones y series de ajedrez
save_name_line_progress = el progreso de Una línea
save_name_line_side_progress = el progreso en los capítulos extra de Una línea
save_name_line_pictures = la colección de imágenes de Una línea
save_name_line_results = la lista de resultados de Una línea
save_name_line_resting = la lista de líneas en pausa
save_name_line_settings = los ajustes de Una línea
save_name_line_endless = el progreso de Infinito
save_name_line_draft = el borrador del editor
save_name_line_own_levels = la lista de Mis niveles
