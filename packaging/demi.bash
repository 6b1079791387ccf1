# Bash completion for demi and demi-regress. The flags and their choices come from the program's own --help.
# shellcheck shell=bash

# Prints a line for each spelling of each flag in a help: the spelling, and after a blank or = what follows it.
_demi_flags() {
    "$@" --help 2>/dev/null | awk '/^  -/ {
        line = substr($0, 3)
        sub(/  .*/, "", line)
        count = split(line, spellings, ", ")
        value = ""
        if (match(spellings[count], /^-[A-Za-z]([A-Z][A-Z][A-Z][A-Z]|\[)/)) {
            # As in -IFOLDER, the value is joined to a flag of one letter.
            value = " " substr(spellings[count], 3)
            spellings[count] = substr(spellings[count], 1, 2)
        } else if (match(spellings[count], /[ =]/)) {
            value = substr(spellings[count], RSTART)
            spellings[count] = substr(spellings[count], 1, RSTART - 1)
        }
        for (i = 1; i <= count; i++)
            print spellings[i] value
    }'
}

# Prints the choices for a value that the help describes so. Files are left to bash.
_demi_choices() {
    case $1 in
    *' '*) ;; # Several values follow the flag.
    *\|*) echo "${1//|/ }" ;;
    STAGE) echo vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall ;;
    ENV) echo vulkan1.{0..4} opengl spirv1.{0..6} ;;
    esac
}

_demi() {
    local program=("${1/#\~/$HOME}") word=$2 previous=$3 words=() flag spelling
    if [[ $1 == *demi && $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} == build ]]; then
        program+=(build)
    fi
    # Bash makes a word of the = in --emit=msl.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    while IFS= read -r flag; do
        spelling=${flag%%[ =]*}
        if [[ $word == -* ]]; then
            words+=("$spelling")
        elif [[ $spelling == "$previous" ]]; then
            read -ra words <<<"$(_demi_choices "${flag:${#spelling}+1}")"
        fi
    done < <(_demi_flags "${program[@]}")

    if [[ $word == -W* ]]; then
        while read -r spelling _; do
            words+=("-W$spelling" "-Wno-$spelling")
        done < <("${program[0]}" --list-warnings 2>/dev/null)
    elif [[ $1 == *demi && $COMP_CWORD == 1 && $word == bu* ]]; then
        words+=(build)
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words[*]}" -- "$word")
}

complete -o default -F _demi demi demi-regress
