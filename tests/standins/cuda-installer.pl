#!/usr/bin/perl
# Behaves as the inner installers of CUDA 10.0 and earlier, and of their patches, are reported to.
use strict;
use Getopt::Long;

my $release = `cat release`;
open(my $calls, '>>', $ENV{STANDIN_CALLS}) or die;
print $calls "$release @ARGV\n";
# Only old Perl looked in the current folder.
require InstallUtils if $release =~ /^8\./;
GetOptions(\my %given, qw(silent override toolkit toolkitpath=s accept-eula installdir=s)) or exit 1;
exit 0 if ($ENV{STANDIN_FAULT} // '') eq 'silent';

if (-d 'patch') {
    exit 1 unless $given{'accept-eula'};
    exec 'cp', '-a', '--remove-destination', 'patch/.', $given{installdir};
}
my $path = "/tmp/cuda_install_$$.log";
open(my $log, '>', $path) or die;
print "Logfile is $path\n";
if (!$given{override}) {
    print $log "Toolkit: Installation Failed. Using unsupported Compiler.\n";
} elsif ($given{toolkit}) {
    system 'sh', glob('run_files/cuda-linux*.run'), '--nox11', '-noprompt', "-prefix=$given{toolkitpath}";
}
