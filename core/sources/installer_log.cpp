#include "core/sources/installer_log.h"

#include "core/base/lists.h"

namespace cudawizard {

Error installerFailure(const QString &fileName, const QString &transcript)
{
    const QList<std::pair<QString, QString>> meanings{
        {"No space left|Not enough space|[Qq]uota exceeded",
         Tr::tr("The disk is full. A runfile needs about five times its size: free some space, or choose another disk "
                "with --cache-dir and --prefix.")},
        {"gzip: |Error in (MD5 )?checksums|Unexpected archive size|[Uu]nexpected (EOF|end of file)",
         Tr::tr("The file is cut short or corrupt. Download it again.")},
        {"Extraction failed",
         Tr::tr("Either the disk is full or the file is corrupt. Check the free space, then download it again.")},
        {R"(libxml2\.so)", Tr::tr("The inner installer needs libxml2.so.2. Install it, or use --source archives.")},
        {"[Uu]nsupported [Cc]ompiler|Failed to verify gcc|Missing gcc",
         Tr::tr("It refused this machine's gcc. Put an older gcc first on PATH, and run this again.")},
        {R"(Can't locate .* in @INC|Perl)",
         Tr::tr("It needs Perl with its standard modules. Install the package perl.")},
        {R"(Segmentation fault|another user)",
         Tr::tr(
             "It crashes when /tmp/cuda-installer.log belongs to another user. Ask its owner or root to remove it.")},
        {"Unknown option|Unrecognized flag",
         Tr::tr("It does not take the options of this release. Check that it is NVIDIA's local runfile.")},
        {"Permission denied",
         Tr::tr("It was not allowed to write or run a file. Choose another --cache-dir or --prefix.")},
    };
    const auto *meaning =
        findIf(meanings, [&](const auto &each) { return transcript.contains(QRegularExpression(each.first)); });

    QStringList lines;
    for (const QString &line : transcript.split('\n', Qt::SkipEmptyParts))
        appendOnce(lines, line.trimmed().right(300));
    const QString telling = R"(\[ERROR\]|(?i:failed|error))" + (meaning ? '|' + meaning->first : QString());
    if (const QStringList some = lines.filter(QRegularExpression(telling)); !some.isEmpty())
        lines = some;
    constexpr qsizetype mostLines = 8;
    return {"installer-failed",
            Tr::tr("%1 installed nothing usable. It said:\n%2")
                .arg(fileName, lines.last(std::min(lines.size(), mostLines)).join('\n')),
            meaning ? meaning->second
                    : Tr::tr("The log has all that it said. If this release has archives, try --source archives.")};
}

} // namespace cudawizard
