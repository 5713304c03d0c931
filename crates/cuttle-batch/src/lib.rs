//! Many games of Cuttle at once.
