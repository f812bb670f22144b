# The single file, and a profile or lock, both on the control machine.
cudawizard_program: ""
cudawizard_profile: ""

# A URL, or a folder on the hosts. Empty for what the profile says.
cudawizard_mirror: ""
cudawizard_accept_license: false
# Further options, such as ["--system"] with become.
cudawizard_arguments: []

# Where the two files go on each host.
cudawizard_folder: ~/.cache/cudawizard-ansible
