line_untitled = Sin título
line_editor_board = Tablero. Pulsa el signo de interrogación para ver las teclas.
line_tools = Herramientas
line_tool =
    { $tool ->
       *[select] Elegir
        [dot] Punto
        [shape] Figura
        [red] Rojo
        [start] Inicio
        [number] Número
        [key] Llave
        [gate] Reja
        [twice] Doble
        [one-way] Flechas
    }
line_rule_tools = Reglas
line_reverse = Invertir
line_outline =
    { $outline ->
       *[square] Cuadrado
        [bar] Barra
        [triangle] Triángulo
        [hexagon] Hexágono
        [elbow] Codo
        [free] Libre
    }
line_play_test = Probar
line_undo = Deshacer
line_redo = Rehacer
line_zoom = Zoom
line_show_line = Ver la línea
line_duplicate = Duplicar
line_delete = Eliminar
line_snap = Imán
line_corners = Vértices
line_turn = Girar
line_final = Final
line_remove = Quitar
line_done = Listo
line_finish = Cerrar
line_no_start = Sin inicio
line_prompt_select = Toca algo del tablero para cambiarlo.
line_prompt_corner = Arrastra un vértice, o un + para añadir otro.
line_prompt_dots = Toca el tablero para añadir un punto.
line_prompt_sketch = Toca cada vértice y de nuevo el primero.
line_prompt_start = Toca donde debe empezar la línea.
line_too_many_elements = Un nivel admite hasta { $limit } elementos.
line_too_many_corners = Un contorno admite hasta { $limit } vértices.
line_too_many_keys = Un nivel admite hasta { $limit } llaves distintas.
line_too_few_corners = Un contorno necesita al menos tres vértices.
line_board_sides = Cada lado del tablero debe medir de { $least } a { $most }.
line_focus_tool = Herramienta { $tool }
line_focus =
    { $what ->
       *[cursor] Cursor
        [corner] Vértice
        [dot] Punto
        [red] Zona roja
        [shape] Figura
        [final] Figura final
        [one-way] Sentido único
    }, { $x } en horizontal, { $y } en vertical
line_focus_with_rules = { $place }. { $rules }
line_focus_number = Número { $number }.
line_focus_key = Llave { $name }.
line_focus_gate = Reja que se abre con la llave { $name }.
line_focus_twice = Dos visitas.
line_focus_way =
    { $way ->
       *[down] Va hacia abajo.
        [up] Va hacia arriba.
        [left] Va hacia la izquierda.
        [right] Va hacia la derecha.
    }

line_editor_help_tools = Elige una herramienta y toca el tablero. Con Figura o Rojo, arrastra para darle el tamaño que quieras.
line_editor_help_select = Con Elegir, arrastra un elemento para moverlo y sus tiradores para cambiar su tamaño. Vértices te deja arrastrar cada vértice o añadir uno en mitad de un lado. Toca de nuevo para llegar a lo que hay debajo.
line_editor_help_rules = En Reglas, toca un punto para numerarlo o convertirlo en llave, una zona roja para convertirla en reja, o una figura para exigir dos visitas. Toca de nuevo para deshacerlo. Arrastra para trazar un sentido único, y tócalo para invertirlo.
line_editor_help_snap = Los elementos se ajustan a la cuadrícula y entre sí, de modo que las figuras pueden compartir un lado. Pellizca o usa la rueda para hacer zoom.
line_editor_help_solver = Tras cada cambio, el solucionador indica si el nivel se puede superar.
line_keys_tools = 1 a 5
line_keys_rule_tools = 6 a 9, 0
line_keys_space = Espacio
line_keys_cycle = N, Mayús + N
line_keys_delete = Supr
line_keys_escape = Esc
line_keys_undo = Ctrl + Z, Ctrl + Y
line_pick_tool = Elegir una herramienta
line_pick_rule_tool = Elegir Número, Llave, Reja, Doble o Flechas
line_change_rule = Numerar un punto, convertir el rojo en reja, exigir dos visitas o invertir un sentido único
line_toggle_key = Convertir un punto en llave
line_move_selection = Mover la selección o el cursor
line_use_tool = Usar la herramienta o añadir un vértice
line_resize = Cambiar el tamaño
line_cycle = Elemento o vértice siguiente o anterior
line_let_go = Soltar
line_undo_redo = Deshacer, rehacer
line_try_it = Probar el nivel

line_verdict = Veredicto
line_checking = Revisando…
line_empty = Tablero vacío
line_empty_detail = Añade un punto o una figura.
line_needs_fix = Por corregir
line_crosses_itself = Este contorno se cruza a sí mismo.
line_no_inside = Este contorno no tiene interior.
line_gate_lacks_key = Esta reja no tiene llave. Añádela con Llave, en Reglas.
line_arrow_lacks_length = Los extremos de este sentido único coinciden.
line_nothing_to_do = Sin objetivo
line_invalid = El nivel no se puede jugar: { $cause }.
line_solvable = Resoluble
line_tight = Muy justo
line_tight_detail = Tiene solución, pero un dedo necesita más espacio.
line_unsolvable = Sin solución
line_unknown = Incierto
line_unknown_detail = El solucionador no pudo probar todas las rutas.
line_dot_off_board = Este punto está fuera del tablero.
line_dot_in_red = El rojo tapa este punto.
line_dot_walled_in = Este punto está encerrado.
line_shape_off_board = Esta figura está fuera del tablero.
line_shape_in_red = El rojo tapa esta figura.
line_shape_walled_in = Esta figura está encerrada.
line_finals_apart = La línea no puede terminar en todas estas figuras, porque no se superponen.
line_dead_ends = Son callejones sin salida, y una línea solo tiene dos extremos.
line_no_room = El rojo cubre todo el tablero.
line_no_route = Toda ruta deja algo sin tocar o vuelve a entrar en una figura.
line_nothing_to_visit = No hay puntos ni figuras que visitar.
line_rule_at_fault =
    { $rule ->
       *[order] Ninguna línea puede tocar estos números en orden.
        [gate] Ninguna línea llega a las llaves antes que a sus rejas.
        [twice] Ninguna línea puede visitar dos veces estas figuras.
        [one-way] Toda ruta va contra alguna de estas flechas.
    }

line_menu = Nombrar, guardar y compartir
line_menu_title = Este nivel
line_name = Nombre
line_board_width = Ancho
line_board_height = Alto
line_save = Guardar
line_save_first_time = Guardar en Mis niveles
line_save_as_new = Guardar aparte
line_save_choice = Guardar reemplaza «{ $name }» en Mis niveles. Guardar aparte conserva los dos.
line_saving = Se guardará cuando responda el solucionador…
line_saved = Guardado en Mis niveles.
line_saved_as_new = Guardado en Mis niveles como nivel nuevo.
line_not_saved = El nivel no se guardó. { $cause }
line_cannot_save_yet = Aún no se puede guardar ni compartir. { $cause }
line_nothing_to_play = Aún no hay nada que jugar. { $cause }
line_only_in_memory = No se pudo guardar Mis niveles, así que esto solo durará hasta que salgas. Expórtalo para conservarlo.
line_full = No queda espacio en Mis niveles: admite { $levels } niveles o { $megabytes } MB. Exporta y elimina algunos.
line_overwrite_title = ¿Reemplazar «{ $name }»?
line_overwrite = En Mis niveles hay otra versión de este nivel. Reemplázala o conserva las dos.
line_unsaved_title = ¿Reemplazar tu borrador?
line_unsaved = «{ $name }» tiene cambios que no están en Mis niveles.
line_keep_editing = Seguir editando
line_replace = Reemplazar
line_save_it_first = Guardar antes
line_new_level = Nuevo nivel
line_blank_board = Tablero vacío
line_from_copy = O parte de una copia

line_no_levels = Aún no hay niveles. Crea uno en el editor o importa un archivo.
line_open_editor = Abrir el editor
line_show_more = Ver más
line_rating = Dificultad { $difficulty }
line_rating_unknown = Dificultad desconocida
line_options_for = Opciones de { $name }
line_saved_level = Nivel guardado
line_edit = Editar
line_share_link = Enviar enlace
line_export = Exportar
line_export_all = Exportar todo
line_delete_title = ¿Eliminar este nivel?
line_delete_warning = «{ $name }» desaparecerá de Mis niveles. Los enlaces que hayas compartido seguirán funcionando.
line_drafts = Borradores de una copia
line_edit_named = Editar { $name }
line_delete_named = Eliminar { $name }
line_delete_draft_title = ¿Eliminar este borrador?
line_delete_draft_warning = «{ $name }» desaparecerá de este dispositivo.
line_import = Importar niveles
line_import_hint = Un archivo JSON con uno o varios niveles
line_reading = Leyendo el archivo…
line_added =
    { $count ->
        [0] No se añadió nada.
        [one] Se añadió { $count } nivel.
       *[other] Se añadieron { $count } niveles.
    }
line_already_there =
    { $count ->
        [one] { $count } ya estaba en Mis niveles.
       *[other] { $count } ya estaban en Mis niveles.
    }
line_did_not_fit = No hubo espacio para { $count }.
line_not_imported = No se importó ese archivo: { $cause }.
line_skipped = Se omitió { FORM($entry, "el") }.
line_skipped_more =
    { $count ->
        [one] Se omitió { $count } más.
       *[other] Se omitieron { $count } más.
    }

line_play_game = Jugar a Una línea
line_not_in_my_levels = Este nivel no está en Mis niveles de este dispositivo. Para pasar uno a alguien, usa Enviar enlace.
line_warning_unsolvable = Este nivel no tiene solución.
line_warning_tight = Este nivel puede ser muy justo para un dedo.
line_link_incomplete = Este enlace está incompleto: le falta el final. Pídelo de nuevo y cópialo entero.
line_link_damaged = Este enlace está dañado: una parte cambió por el camino. Pídelo de nuevo.
line_link_too_large = Este enlace contiene más de lo que cabe en un nivel.
line_link_newer = Este enlace se creó con una versión más reciente de Triptych. Actualiza la aplicación para abrirlo.
line_link_invalid = El nivel de este enlace no se puede jugar: { $cause }.

line_file_too_large = supera el límite de { $megabytes } MB
line_file_too_many = tiene { $count } niveles, y el límite es { $limit }
line_file_empty = no contiene niveles
line_file_cut_off = no es JSON válido, porque le falta el final
line_file_not_json = no es JSON válido en la línea { $line }, columna { $column }
line_in_level = nivel { $id }: { $cause }
    .el = el nivel { $id }: { $cause }
line_in_entry = entrada { $place }: { $cause }
    .el = la entrada { $place }: { $cause }
line_in_element = elemento { $id }: { $cause }
line_fault_not_a_level = no es un nivel, que debe tener «id», «name», un tablero y «elements»
line_fault_repeated = tiene un campo repetido
line_fault_missing = falta «{ $field }»
line_fault_number = «{ $field }» debe ser un número, sin comillas
line_fault_text = «{ $field }» debe ser un texto entre comillas
line_fault_flag = «{ $field }» debe ser true o false
line_fault_list = «{ $field }» debe ser una lista entre corchetes
line_fault_point = «{ $field }» necesita números en «x» e «y»
line_fault_element_id = la entrada { $place } de «elements» necesita un número entero como «id»
line_fault_type = «type» debe ser dot, shape, red-area u one-way, y no «{ $name }»
line_fault_unknown_rule = «{ $field }» no es una regla que conozca esta versión
line_fault_misplaced_rule = «{ $field }» es una regla para otro tipo de elemento
line_fault_id = «id» debe ser un número entero positivo
line_fault_name = el nombre debe tener de 1 a { $limit } caracteres
line_fault_difficulty = «difficulty» debe estar entre 1 y 5
line_fault_board = «boardWidth» y «boardHeight» deben ser positivos, de 0.001 a 1000000
line_fault_no_elements = no tiene elementos
line_fault_elements = tiene { $count } elementos, y el límite es { $limit }
line_fault_all_vertices = tiene { $count } vértices en total, y el límite es { $limit }
line_fault_path = «solutionPath» tiene { $count } puntos, y el límite es { $limit }
line_fault_far = una coordenada supera el límite de un millón
line_fault_same_id = otro elemento tiene el mismo id
line_fault_radius = su radio debe ser positivo y no pasar de un millón
line_fault_few_vertices = necesita al menos 3 vértices distintos
line_fault_vertices = tiene { $count } vértices, y el límite es { $limit }
line_fault_flat = todos sus vértices están alineados, así que no tiene área
line_fault_crosses = su contorno se cruza a sí mismo
line_fault_order = «order» debe ser un número entero de 1 a { $limit }
line_fault_same_order = otro punto tiene también el número { $order }
line_fault_key_name = el nombre de una llave debe tener de 1 a { $limit } caracteres
line_fault_no_key = ningún punto tiene la llave «{ $name }» que abre esta reja
line_fault_visits = «visits» debe ser 1 o 2
line_fault_no_length = «from» y «to» son el mismo punto
