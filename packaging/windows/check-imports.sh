#!/usr/bin/env bash
# Usage: packaging/windows/check-imports.sh OBJDUMP PROGRAM.exe...
# Each program must be windowed, and need only DLLs that are part of Windows 10. Only the game may
# have those for the network, which hingewave.exe must never reach.
set -euo pipefail
objdump=$1
shift
system=(advapi32 'api-ms-win-(core-winrt|crt|shcore)-[a-z0-9-]+' combase d3d11 d3dcompiler_47 dcomp
    dwmapi dxgi gdi32 imm32 kernel32 msvcrt ole32 oleaut32 powrprof propsys setupapi shcore shell32
    user32 version winmm wtsapi32)
network=(bcrypt crypt32 iphlpapi secur32 ws2_32)

for program in "$@"; do
    allowed=("${system[@]}")
    [ "${program##*/}" != foldspace.exe ] || allowed+=("${network[@]}")
    pattern=$(IFS='|' && echo "(${allowed[*]})\.dll")
    headers=$("$objdump" -p "$program")
    imports=$(sed -n 's/^\s*DLL Name: //p' <<<"$headers")
    if grep -vixE "$pattern" <<<"$imports" >&2; then
        echo "$program: imports the above, which is not on this script's list" >&2
        exit 1
    fi
    if ! grep -q '^Subsystem.*Windows GUI' <<<"$headers"; then
        echo "$program: would open a console" >&2
        exit 1
    fi
done
