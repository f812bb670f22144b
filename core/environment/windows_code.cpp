#include "core/environment/windows_code.h"
#include "core/base/files.h"

namespace cudawizard {
namespace {

QString asciiString(const QString &text)
{
    QString word;
    for (const QChar letter : text) {
        if (letter.unicode() < 0x20 || letter.unicode() > 0x7e)
            word += QString("$([char]%1)").arg(int(letter.unicode()));
        else
            word += QStringView(u"`\"$").contains(letter) ? QString('`') + letter : QString(letter);
    }
    return '"' + word + '"';
}

/// Quotes inside a value would end those of the comparison.
QString ifOurs(const ManagedVariable &variable, const QString &command)
{
    return "set \"_cw=x%" + variable.name + "%\"\nif defined " + variable.note() + R"( if "%_cw:"=%"=="x%)" +
           variable.note() + "%\" " + command + '\n';
}

QString assignment(const QString &name, const QString &value = {})
{
    return "set \"" + name + '=' + value + '"';
}

QString batchSwitch(const ManagedVariable &variable, const QString &value)
{
    const QString &name = variable.name;
    const QString now = '%' + name + '%';
    QString code;
    // Of XLA's flags, ours can be taken back only where they stand alone.
    if (name == "PATH")
        code = readText(":/scripts/cut_path.bat");
    else
        code = ifOurs(variable, assignment(name, '%' + variable.backup() + '%')) + assignment(variable.backup()) + '\n';
    code += assignment(variable.note(), value) + '\n';
    if (value.isEmpty())
        return code;
    if (name == "PATH")
        return code + assignment(name, value + ';' + now) + '\n';
    if (variable.separator.isNull())
        return code + assignment(variable.backup(), now) + '\n' + assignment(name, value) + '\n';
    return code + "if defined " + name + ' ' + assignment(name, now + ' ' + value) + "\nif not defined " + name + ' ' +
           assignment(name, value) + '\n';
}

} // namespace

QString powerShellCode(const Activation &activation)
{
    QString code = "& {\n" + QString::fromUtf8(readFile(":/scripts/switch.ps1"));
    for (const ManagedVariable &variable : ManagedVariable::all())
        code += QString("Switch-Variable %1 '%2' %3\n")
                    .arg(variable.name, variable.separator.isNull() ? QString() : QString(variable.separator),
                         asciiString(activation.value(variable.name)));
    return code + "}\n";
}

QString batchCode(const Activation &activation, const QString &prefix)
{
    // A batch file is read in the console's code page, so the folder's name must not be in it.
    QString code = "@echo off\nfor %%F in (\"%~dp0.\") do set \"_cw_root=%%~fF\"\n";
    const QString escapedPrefix = QString(prefix).replace('%', "%%");
    for (const ManagedVariable &variable : ManagedVariable::all()) {
        QString value = activation.value(variable.name).replace('%', "%%");
        code += batchSwitch(variable, value.replace(QDir::toNativeSeparators(escapedPrefix), "%_cw_root%")
                                          .replace(escapedPrefix, "%_cw_root:\\=/%"));
    }
    return code.append("set _cw_root=\nset _cw=\n").replace("\n", "\r\n");
}

QString powerShellQuote(QString text)
{
    static const QRegularExpression quote(R"((['\x{2018}-\x{201b}]))");
    return '\'' + text.replace(quote, "\\1\\1") + '\'';
}

} // namespace cudawizard
