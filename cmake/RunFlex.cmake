# Makes scanner.c from INPUT with flex's fastest tables, and fails if the scanner would ever back up.

execute_process(COMMAND ${FLEX} -CF -b -o scanner.new.c ${INPUT} COMMAND_ERROR_IS_FATAL ANY)
file(READ lex.backup report)
if(NOT report MATCHES "^No backing up")
    message(FATAL_ERROR "${INPUT} makes flex back up:\n${report}")
endif()
file(RENAME scanner.new.c scanner.c)
