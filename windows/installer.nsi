; Installs the folder Heldenhaus for the current user alone, and so needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Heldenhaus"

Name Heldenhaus
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Heldenhaus"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Heldenhaus ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\heldenhaus.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Character ${LANG_ENGLISH} "Heldenhaus character"
LangString Character ${LANG_GERMAN} "Heldenhaus-Charakter"
LangString Campaign ${LANG_ENGLISH} "Heldenhaus campaign"
LangString Campaign ${LANG_GERMAN} "Heldenhaus-Kampagne"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Heldenhaus
VIAddVersionKey /LANG=0 FileDescription Heldenhaus
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Heldenhaus project"

!macro Associate ENDING TITLE
    WriteRegStr HKCU "Software\Classes\.${ENDING}" "" "Heldenhaus.${ENDING}"
    WriteRegStr HKCU "Software\Classes\Heldenhaus.${ENDING}" "" "${TITLE}"
    WriteRegStr HKCU "Software\Classes\Heldenhaus.${ENDING}\DefaultIcon" "" "$INSTDIR\heldenhaus.exe,0"
    WriteRegStr HKCU "Software\Classes\Heldenhaus.${ENDING}\shell\open\command" "" '"$INSTDIR\heldenhaus.exe" "%1"'
!macroend

!macro Dissociate ENDING
    DeleteRegKey HKCU "Software\Classes\Heldenhaus.${ENDING}"
    ; Another program may have taken the ending since.
    ReadRegStr $0 HKCU "Software\Classes\.${ENDING}" ""
    ${If} $0 == "Heldenhaus.${ENDING}"
        DeleteRegKey HKCU "Software\Classes\.${ENDING}"
    ${EndIf}
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "Heldenhaus/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Heldenhaus.lnk" "$INSTDIR\heldenhaus.exe"
    !insertmacro Associate hero "$(Character)"
    !insertmacro Associate campaign "$(Campaign)"
    ${RefreshShellIcons}
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Heldenhaus
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\heldenhaus.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Heldenhaus project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !include removals.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Heldenhaus.lnk"
    !insertmacro Dissociate hero
    !insertmacro Dissociate campaign
    ${RefreshShellIcons}
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
