mistakes_of = Errores de { $name }
mistakes_description = Las posiciones en las que se torció una partida. Encuentra una jugada mejor en cada una.
mistakes_found =
    { $puzzles ->
        [one] { $puzzles } problema
       *[other] { $puzzles } problemas
    } de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }

mistakes_not_games = no contiene partidas en PGN
mistakes_too_large = supera el límite de { $megabytes } MB o { $games } partidas, así que exporta menos cada vez

mistakes_added =
    { $count ->
        [0] No hay partidas nuevas.
        [one] { $count } partida nueva.
       *[other] { $count } partidas nuevas.
    }
mistakes_known =
    { $count ->
        [one] { $count } partida ya estaba aquí.
       *[other] { $count } partidas ya estaban aquí.
    }
mistakes_variants =
    { $count ->
        [one] Se omitió { $count } partida de Ajedrez 960 u otra variante.
       *[other] Se omitieron { $count } partidas de Ajedrez 960 u otras variantes.
    }
mistakes_others =
    { $count ->
        [one] { $count } partida es de otros jugadores.
       *[other] { $count } partidas son de otros jugadores.
    }
mistakes_skipped =
    { $count ->
        [one] { $count } partida no se pudo reproducir hasta el final.
       *[other] { $count } partidas no se pudieron reproducir hasta el final.
    }
mistakes_left_out =
    { $count ->
        [one] Aún no hay espacio para la partida más antigua: vuelve a añadir el archivo cuando terminen estas.
       *[other] Aún no hay espacio para las { $count } partidas más antiguas: vuelve a añadir el archivo cuando terminen estas.
    }

mistakes_task = Aquí jugaste { $san }. Busca algo mejor.
mistakes_show_punishment = Ver qué salió mal
mistakes_in_the_game = Tu partida: { $san }?
mistakes_punished = Permite { $moves }.
mistakes_drew = Dejó la partida en tablas.
mistakes_all_solved = Resolviste todos los errores encontrados hasta ahora en tus partidas.
mistakes_fact_opponent = Rival
mistakes_fact_date = Fecha

mistakes_title = Mis errores
mistakes_link = Problemas de tus partidas
mistakes_introduction = Añade tus partidas, y cada posición en la que te equivocaste será un problema. Se analizan en este dispositivo y nunca salen de él.
mistakes_add_games = Añadir partidas
mistakes_choose_file = Elige archivos de partidas o suéltalos aquí
mistakes_formats = PGN, con o sin evaluaciones
mistakes_paste = O pega tus partidas
mistakes_add_pasted = Añadir lo pegado
mistakes_exports = Dónde están tus partidas
mistakes_export_lichess = En tu perfil, elige Exportar partidas. Si incluyes la evaluación, las partidas ya analizadas tardan menos.
mistakes_export_chess_com = En tu archivo de partidas, marca las que quieras y pulsa el botón de descarga.
mistakes_export_chessbase = Selecciona las partidas en una lista y expórtalas a un archivo de texto, en formato PGN.
mistakes_reading = Leyendo las partidas…
mistakes_refused = No se añadió nada: { $cause }.
mistakes_file_holds =
    { $count ->
        [one] Hay { $count } partida.
       *[other] Hay { $count } partidas.
    }
mistakes_player = Tú eres
mistakes_choose_name = Elige tu nombre
mistakes_name_and_games =
    { $count ->
        [one] { $name } ({ $count } partida)
       *[other] { $name } ({ $count } partidas)
    }
mistakes_your_side = Jugaste con
mistakes_side_and_name = { $side } ({ $name })
mistakes_will_download = Se descargará el motor de ajedrez ({ $size }), que luego funciona sin conexión.
mistakes_find = Buscar mis errores
mistakes_problems = Partidas omitidas
mistakes_add_more = Añadir partidas
mistakes_your_games = Tus partidas
mistakes_stat_puzzles = Problemas
mistakes_stat_examined = Analizadas
mistakes_stat_waiting = En espera
mistakes_all_examined = Todas las partidas están analizadas.
mistakes_paused = En pausa.
mistakes_needs_engine = Esperando al motor de ajedrez.
mistakes_left_moments = Falta menos de un minuto. Mientras, puedes jugar.
mistakes_left_minutes =
    { $count ->
        [one] Falta cerca de { $count } minuto. Mientras, puedes jugar.
       *[other] Faltan unos { $count } minutos. Mientras, puedes jugar.
    }
mistakes_left_hours =
    { $count ->
        [one] Falta cerca de { $count } hora. Mientras, puedes jugar.
       *[other] Faltan unas { $count } horas. Mientras, puedes jugar.
    }
mistakes_solve = Resolver
mistakes_pause = Pausar
mistakes_resume = Seguir
mistakes_drop = Quitar las partidas en espera
mistakes_drop_message = Se quitarán las partidas sin analizar. Tus problemas se conservan, y puedes volver a añadir el archivo.
mistakes_drop_action = Quitar
mistakes_too_many = Esta colección llegó a su límite de { $limit } problemas. Para seguir, expórtala desde la biblioteca y elimínala allí.
mistakes_costs = Lo que más caro te sale
mistakes_costs_themes = Temas que no viste o que permitiste
mistakes_costs_phases = Fases de la partida
mistakes_cost_count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
mistakes_cost_share = { $percent } % de las opciones de ganar que perdiste

engine_download = Descargar el motor ({ $size })
engine_downloading = Descargando el motor ({ $size })…
engine_not_loaded = No se pudo iniciar el motor. No se perdió nada.
engine_crashed = El motor se detiene una y otra vez. No se perdió nada.
engine_hung = El motor dejó de responder. No se perdió nada.
