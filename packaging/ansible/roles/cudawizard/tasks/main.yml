- name: Check the variables
  ansible.builtin.assert:
    that: cudawizard_program and cudawizard_profile
    fail_msg: Set cudawizard_program to the single file, and cudawizard_profile to a profile or a lock.
    quiet: true

- name: Make a folder for the program and the profile
  ansible.builtin.file:
    path: "{{ cudawizard_folder }}"
    state: directory
    mode: "0700"
  register: cudawizard_place

- name: Copy the program and the profile
  ansible.builtin.copy:
    src: "{{ item.source }}"
    dest: "{{ cudawizard_place.path }}/{{ item.name }}"
    mode: "0600"
  loop:
    - { source: "{{ cudawizard_program }}", name: cudawizard.run }
    - { source: "{{ cudawizard_profile }}", name: profile.ini }
  register: cudawizard_copies

# In check mode, files that were not copied cannot be asked, and the host counts as changed already.
- name: Install the toolkits
  when: not (ansible_check_mode and cudawizard_copies is changed)
  check_mode: false
  ansible.builtin.command:
    chdir: "{{ cudawizard_place.path }}"
    argv: >-
      {{ ['sh', 'cudawizard.run', '--unattended', 'profile.ini', '--json']
         + (['--accept-license'] if cudawizard_accept_license | bool else [])
         + (['--dry-run'] if ansible_check_mode else [])
         + (['--mirror', cudawizard_mirror] if cudawizard_mirror else [])
         + cudawizard_arguments }}
  register: cudawizard_run
  changed_when: (cudawizard_run.stdout | default('{}', true) | from_json).get('would_change' if ansible_check_mode else 'changed', false)

- name: Keep the answer for later tasks
  when: cudawizard_run is not skipped
  ansible.builtin.set_fact:
    cudawizard_result: "{{ cudawizard_run.stdout | from_json }}"
