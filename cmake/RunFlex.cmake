# Makes scanner.c from INPUT with flex's fastest tables, and fails if the scanner would ever back up.

execute_process(COMMAND ${FLEX} -CF -b -o scanner.new.c ${INPUT} COMMAND_ERROR_IS_FATAL ANY)
file(READ lex.backup report)
if(NOT report MATCHES "^No backing up")
    message(FATAL_ERROR "${INPUT} makes flex back up:\n${report}")
endif()

# The scanner adds a byte to a state's place in the table before it checks that the entry belongs to that state, and
# flex leaves no room for that after the last state.
file(READ scanner.new.c scanner)
string(REGEX REPLACE "yy_transition\\[([0-9]+)\\] =" "yy_transition[\\1 + 257] =" scanner "${scanner}")
file(WRITE scanner.new.c "${scanner}")
file(RENAME scanner.new.c scanner.c)
