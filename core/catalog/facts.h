#pragma once

// The catalog's rows as values. An unknown Version or an empty optional means that nobody has stated the fact.
// docs/catalog.md describes the tables.

#include "core/base/hash.h"
#include "core/catalog/platform.h"
#include "core/catalog/version.h"

#include <QRegularExpression>

namespace cudawizard {

enum class Source { Auto, Archives, Runfile, Exe, Conda };
inline const Names<Source> sourceName{{Source::Auto, "auto"},
                                      {Source::Archives, "archives"},
                                      {Source::Runfile, "runfile"},
                                      {Source::Exe, "exe"},
                                      {Source::Conda, "conda"}};

/// A file that NVIDIA or conda-forge publishes.
struct PublishedFile {
    /// The component or package that it holds.
    QString name;
    Version version;
    Platform platform = Platform::Linux;
    /// Scheme and host. Empty for conda, whose address is the user's to configure.
    QString server;
    /// Below the server or a mirror of it.
    QString path;
    Checksum checksum;
    std::optional<qint64> size;
};

struct DriverNeed {
    /// Supports all of the release, PTX included.
    Version full;
    /// Runs it at all, by minor-version compatibility where that exists.
    Version floor;
};

struct CudaRelease {
    Version version;
    Version nvcc;
    DriverNeed linuxDriver, windowsDriver;
    Version gccMin, gccMax, clangMin, clangMax, msvcMin, msvcMax;
    Version glibcMin;
    /// nvcc's headers clash with this glibc and later ones.
    Version glibcFirstBroken;
    /// What nvcc can build for, ascending.
    QList<Version> capabilities;
    /// Known even where that list is not, because a dropped GPU never comes back.
    Version lowestCapability = {};

    bool hasKnownLimits() const { return !capabilities.isEmpty() && linuxDriver.full.isKnown(); }
};

/// The one library that the search itself chooses, since frameworks and GPUs limit it as they limit CUDA.
inline const QString cudnnName = "cudnn";

struct CudnnArchive {
    /// The CUDA that it works with: 10.1, or 12 for any 12.x.
    Version serves;
    /// The CUDA in its name.
    Version cuda;
    PublishedFile file;
};

struct CudnnSupport {
    Version from, to, cuda, lowestCapability, highestCapability;
};

struct Installer {
    Version release;
    /// 0 for the release itself.
    int patch = 0;
    PublishedFile file;
};

/// A library that NVIDIA releases apart from CUDA.
struct Library {
    QString name, title;
    QStringList needs, condaPackages;
    /// With MAJOR in place of its major version. The first is its main one.
    QStringList sonames, dlls;
    /// One of these is in the name of each of its libraries and headers, in any case.
    QStringList fileWords;
    /// Patterns: the header that states its version, and the macros there, with PART for MAJOR, MINOR and PATCH.
    QString header, versionMacro;
    QString page, licence;

    /// `major` may be a wildcard.
    QStringList sonamesOn(Platform platform, const QString &major) const
    {
        return QStringList(isWindows(platform) ? dlls : sonames).replaceInStrings("MAJOR", major);
    }
};

struct LibraryArchive {
    /// It serves this CUDA, and the later ones of that major.
    Version cuda;
    PublishedFile file;
};

/// The series of a library that some releases of a framework were built with.
struct LibraryPairing {
    QString framework;
    VersionRange versions;
    QString library;
    Version tested;
};

struct Defect {
    QString product;
    Version from, to, fixedIn;
    QString symptom;
};

/// A file that some releases need and do not bring.
struct MissingFile {
    QString product;
    VersionRange versions;
    Platform platform;
    QString file;
};

struct GlibcClash {
    Version glibc;
    QStringList functions;
};

/// A part of the toolkit that users can ask for by name.
struct Component {
    enum class Set { Compiler, Standard, Full, Separate };

    QString name;
    Set set;
    QStringList archives, condaPackages, needs;
    /// For an application whose archive has its own layout: where it goes, and the program to link into bin.
    QString folder, tool;
};

struct Soname {
    QString library, component;
    VersionRange cuda;
    QString soname, dll;

    QString nameOn(Platform platform) const { return isWindows(platform) ? dll : soname; }
};

/// What the Windows installer calls a component in some releases, without the version at the end.
struct ExeSubpackages {
    QString component;
    VersionRange cuda;
    QStringList names;
};

struct Framework {
    QString name, title, pipName;
    QRegularExpression names;
    /// Packages of this framework that have no GPU support.
    QStringList cpuNames;
    /// Matches the package indexes that choose among its CUDA builds.
    QString indexHint;
    /// The components that it needs at run time.
    QStringList loads;
    bool cudnnOptional = false;
    bool usesXla = false;
};

/// One version of a framework, built for one CUDA.
struct FrameworkBuild {
    struct Backend {
        QString framework;
        VersionRange versions;
    };

    /// Unknown for rows that hold for any version, or for a build from source.
    Version version;
    QString versionText;
    Platform platform = Platform::Linux;
    Version cuda, cudaMin, cudaMax;
    Version cudnn, cudnnMin, cudnnMax;
    bool isDefault = false;
    bool bringsCuda = false;
    /// Not all that decides its fit is known.
    bool isPartial = false;
    std::optional<bool> worksOnWindows;
    Version pythonMin, pythonMax;
    QList<Version> capabilities;
    /// The capability from which the driver can compile its kernels for later GPUs.
    Version ptx;
    /// The form that uses our toolkit, and the form that brings NVIDIA's wheels instead, if there is one.
    QString pipRequirement, pipSelfContained;
    QString pipIndex, pipFindLinks;
    /// The frameworks that it can run on, for those that take their CUDA from another.
    QList<Backend> backends;

    bool statesCudnn() const { return cudnn.isKnown() || cudnnMin.isKnown(); }
};

struct PipPin {
    QString framework;
    VersionRange versions;
    QString pin;
};

struct GpuModel {
    QString name;
    Version capability;
};

/// What GPUs from this capability on ask of the driver.
struct GpuDriverNeed {
    enum class OpenModules { Unsupported, Supported, Required };

    Version capability, firstBranch, lastBranch;
    OpenModules openModules = OpenModules::Unsupported;
};

/// Commands, with BRANCH and VERSION as placeholders.
struct Distribution {
    QStringList ids;
    QString driver, openDriver, driverRepositories, compiler, versionedCompiler;
    bool prefersOpenDriver = false;
};

} // namespace cudawizard
