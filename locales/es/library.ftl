library_error_download = No se pudieron descargar estos problemas. Revisa tu conexión y vuelve a intentarlo; tu progreso está a salvo.
library_error_damaged = Parte de esta colección está dañada. Importa de nuevo su archivo para repararla.
library_error_newer = Esta colección se guardó con una versión más reciente de Triptych. Actualiza la aplicación para abrirla.
library_error_gone = Esta colección ya no está en tu biblioteca.
library_error_cancelled = Se canceló.
library_error_stopped = El proceso en segundo plano se detuvo. Tu progreso está a salvo; vuelve a intentarlo.

library_title = Ajedrez
library_opening = Abriendo la biblioteca…
library_imports = Tus importaciones
library_bundled = Colecciones
library_imports_unread = Ahora no se pueden mostrar las colecciones que hayas importado. { $cause }
library_invitation = ¿Tienes tus propios problemas? Importa un archivo PGN, EPD o JSON, o la base de problemas de Lichess. Todo se queda en este dispositivo.
library_solved_of = { $solved } de { $count } resueltos
library_solved = Resuelto
library_options_for = Opciones de { $title }
library_export_json = Exportar JSON
library_export_pgn = Exportar PGN
library_preparing_file = Preparando el archivo…
library_name = Nombre
library_rename = Renombrar
library_renamed = Nombre cambiado.
library_delete_collection = Eliminar colección
library_delete_question = ¿Eliminar esta colección?
library_delete_warning = Se borrarán de este dispositivo «{ $title }», tu progreso en ella, sus repasos y sus series de Ciclos.
library_delete = Eliminar
library_deleted = Eliminada.

library_import = Importar
library_import_title = Importar problemas
library_choose_file = Elige un archivo o suéltalo aquí
library_formats = PGN, EPD, JSON, o CSV y .zst de Lichess
library_paste = O pega problemas
library_import_pasted = Importar lo pegado
library_pasted_title = Problemas pegados
library_options = Opciones y filtros
library_opponent_first = La primera jugada es del rival
library_opponent_first_hint = Cada problema empieza tras ella.
library_whole_games = Incluir partidas sin FEN
library_whole_games_hint = En PGN. Empiezan en la primera jugada.
library_min_rating = Elo mínimo
library_max_rating = Elo máximo
library_themes = Temas
library_limit = Parar tras
library_no_limit = Sin límite
library_any = Cualquiera
library_reading = Leyendo…
library_found_so_far =
    { $count ->
        [one] { $count } problema hasta ahora
       *[other] { $count } problemas hasta ahora
    }
library_language_question = ¿En qué idioma están las jugadas?
library_language_reason = Las jugadas son legales con las letras de más de un idioma, y dan problemas distintos.
library_preview = Primeros problemas
library_preview_empty = Al cambiar de bando no queda ningún problema.
library_you_play_white = Llevas blancas
library_you_play_black = Llevas negras
library_flip_all = Invertir todos
library_flip_all_hint = Si te toca el bando equivocado
library_back = Atrás
library_confirm_import = Añadir
library_import_cancelled = Importación cancelada.
library_import_refused = No se importó nada: { $cause }. Tu biblioteca sigue igual.
library_import_failed = No se importó nada. { $cause }
library_none_came_in = Ningún problema importado
library_tally_none = { $tally }. Tu biblioteca sigue igual.
library_tally_new = { $tally }.
library_tally_replaced = { $tally }. La colección ya estaba aquí, y tu progreso se conserva.
library_import_more = Importar más
library_play = Jugar
library_left_out = Omitidos
library_download_all = Descargar todo ({ $count })
library_download_first = Descargar los primeros { $count }

library_puzzles = Problemas
library_difficulty = Dificultad
library_theme = Tema
library_looking = Buscando…
library_matches =
    { $count ->
        [0] Sin coincidencias. Prueba otra dificultad u otro tema.
        [one] { $count } problema
       *[other] { $count } problemas
    }
