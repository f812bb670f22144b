rem Takes the folders that the last activation added out of PATH.
if not defined _CUDAWIZARD_SET_PATH goto cut
set "_cw_rest=%PATH:"=%"
set "_cw_ours=%_CUDAWIZARD_SET_PATH%"
set _cw_kept=
:entry
set _cw=
set _cw_first=
for /f "delims=;" %%A in ("%_cw_rest%") do set "_cw=%%A"
if not defined _cw goto end_of_path
for /f "tokens=1* delims=;" %%A in ("%_cw_rest%") do set "_cw_rest=%%B"
for /f "delims=;" %%A in ("%_cw_ours%") do set "_cw_first=%%A"
if "%_cw%"=="%_cw_first%" goto ours
set "_cw_kept=%_cw_kept%;%_cw%"
goto entry
:ours
for /f "tokens=1* delims=;" %%A in ("%_cw_ours%") do set "_cw_ours=%%B"
goto entry
:end_of_path
set "PATH=%_cw_kept:~1%"
set _cw_kept=
set _cw_ours=
set _cw_rest=
:cut
