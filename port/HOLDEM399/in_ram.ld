/* The interpreter's busiest functions, by `make bench ONLY=profile`. In RAM they never wait for the
   flash, and leave its cache to the game. Each byte here is a byte less of heap. */

/* The bytecode loop */
*(.text.mp_execute_bytecode .text.mp_execute_bytecode.*)
*(.text.mp_binary_op .text.mp_binary_op.*)
*(.text.mp_obj_is_true .text.mp_obj_is_true.*)
*(.text.mp_obj_get_type .text.mp_obj_get_type.*)

/* Calls */
*(.text.fun_bc_call .text.fun_bc_call.*)
*(.text.mp_setup_code_state .text.mp_setup_code_state.*)
*(.text.mp_setup_code_state_helper .text.mp_setup_code_state_helper.*)
*(.text.mp_call_function_n_kw .text.mp_call_function_n_kw.*)
*(.text.mp_call_method_n_kw .text.mp_call_method_n_kw.*)
*(.text.mp_cstack_check .text.mp_cstack_check.*)
*(.text.mp_cstack_usage .text.mp_cstack_usage.*)
*(.text.nlr_push .text.nlr_push.*)
*(.text.nlr_push_tail .text.nlr_push_tail.*)
*(.text.nlr_pop .text.nlr_pop.*)
*(.text.mp_arg_check_num_sig .text.mp_arg_check_num_sig.*)

/* Names and attributes */
*(.text.mp_map_lookup .text.mp_map_lookup.*)
*(.text.qstr_hash .text.qstr_hash.*)
*(.text.mp_load_global .text.mp_load_global.*)
*(.text.mp_load_attr .text.mp_load_attr.*)
*(.text.mp_load_method .text.mp_load_method.*)
*(.text.mp_load_method_maybe .text.mp_load_method_maybe.*)
*(.text.mp_convert_member_lookup .text.mp_convert_member_lookup.*)
*(.text.mp_obj_instance_attr .text.mp_obj_instance_attr.*)
*(.text.mp_obj_class_lookup .text.mp_obj_class_lookup.*)
*(.text.mp_store_attr .text.mp_store_attr.*)

/* The heap */
*(.text.gc_alloc .text.gc_alloc.*)
*(.text.gc_mark_subtree .text.gc_mark_subtree.*)
*(.text.m_malloc .text.m_malloc.*)
*(.text.m_malloc_maybe .text.m_malloc_maybe.*)
*(.text.mp_obj_malloc_helper .text.mp_obj_malloc_helper.*)
